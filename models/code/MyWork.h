#pragma once

#include "models/engine/code/StageBuild.h"
#include "models/support/FileWatcher.h"
#include "models/support/RecentPaths.h"

namespace playbench {

/// The student's chosen file, folder or zip, shared by every page of a window and saved in the
/// settings. This class never runs the student's code.
class MyWork : public QObject {
    Q_OBJECT

public:
    MyWork();

    const OwnWork& work() const { return m_work; }
    bool isChosen() const { return !m_work.path.isEmpty(); }

    /// Returns the recently opened paths that still exist, newest first.
    QStringList recent() const;

    /// Makes a Java file, a folder or a zip the current work, and adds it to the recent paths.
    void open(const QString& path);

    /// Clears the chosen work, the recent paths and the chosen JDK, also from the settings.
    void forget();

    /// Sets the JDK that compiles and runs the work. An empty `folder` lets Playbench choose.
    void chooseJdk(const QString& folder);
    void setLibraries(const QStringList& jars);

    /// Lets the student's own work run without a sandbox until the window closes. The permission
    /// does not cover other people's work.
    void allowUnconfined() { m_work.confinement = Confinement::Unconfined; }

    /// Starts watching the work's files, so that changed() is emitted on every save.
    void watch();

    const std::shared_ptr<StageCompiler>& compiler() const { return m_compiler; }

signals:
    /// Emitted when different work is chosen. Its code must not run until the student asks.
    void opened();

    /// Emitted when the work is saved, or when its JDK or libraries change.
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
