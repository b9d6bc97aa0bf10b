#pragma once

#include "models/engine/code/StageBuild.h"
#include "models/support/FileWatcher.h"
#include "models/support/RecentPaths.h"

namespace playbench {

/// The work that the student has chosen, for every page of one window. It is remembered between
/// starts, and runs no code itself.
class MyWork : public QObject {
    Q_OBJECT

public:
    MyWork();

    const OwnWork& work() const { return m_work; }
    bool isChosen() const { return !m_work.path.isEmpty(); }

    /// Newest first, and only those that still exist.
    QStringList recent() const;

    /// Whether a file or folder that was dropped may be a student's work, going by its name.
    static bool mayBeWork(const QString& path);

    /// A Java file, a folder or a zip.
    void open(const QString& path);

    /// Forgets it, the recent ones and the JDK.
    void forget();

    /// An empty folder lets Playbench choose.
    void chooseJdk(const QString& folder);
    void setLibraries(const QStringList& jars);

    /// Lets it run with no sandbox until the window closes. Other people's work is not covered.
    void allowUnconfined() { m_work.confinement = Confinement::Unconfined; }

    /// From now on, changed() is signalled on every save.
    void watch();

    const std::shared_ptr<StageCompiler>& compiler() const { return m_compiler; }

signals:
    /// Other work was chosen. Nothing of it may run until the student asks.
    void opened();

    /// It was saved, or is to be compiled in another way.
    void changed();

private:
    void choose(const QString& path);

    OwnWork m_work;
    RecentPaths m_recent{"work/recent"};
    bool m_isWatched = false;
    FileWatcher m_watcher;
    std::shared_ptr<StageCompiler> m_compiler = std::make_shared<StageCompiler>();
};

} // namespace playbench
