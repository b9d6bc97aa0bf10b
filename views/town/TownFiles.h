#pragma once

#include "models/support/RecentPaths.h"
#include "models/town/TownDocument.h"

#include <QMenu>

namespace playbench {

/// The Town page's part of the File menu, and the questions that go with it.
class TownFiles : public QObject {
    Q_OBJECT

public:
    /// Adds its actions to `page`.
    TownFiles(QWidget* page, TownModel* town, TownDocument* document);

    void open(const QString& path);

    /// Offers to save any changes. False when the user would sooner stay, or saving failed.
    bool mayDiscard();

    /// The same, after any file is written and a script that was not kept is given up.
    bool mayClose();

    /// Whether a script is on screen that saving would leave out.
    std::function<bool()> hasDraft = [] { return false; };

private:
    /// With no path, both ask for one. The first also asks before leaving a script out.
    void saveIfWhole(const QString& path);
    void save(const QString& path);
    void askAndWrite(void (TownDocument::*write)(const QString&), const QString& title,
                     const QString& ending, const QString& filter);
    void importRoster();
    void addToRecent();
    void showRecent();

    QWidget* m_page;
    TownModel* m_town;
    TownDocument* m_document;
    QMenu m_recent;
    RecentPaths m_recentPaths{"town/recent"};
};

} // namespace playbench
