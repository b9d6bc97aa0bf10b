#pragma once

#include "models/support/RecentPaths.h"
#include "models/town/TownDocument.h"

#include <QMenu>

namespace playbench {

/// The Town page's File menu actions, and their dialogs.
class TownFiles : public QObject {
    Q_OBJECT

public:
    /// Adds its actions to `page`.
    TownFiles(QWidget* page, TownModel* town, TownDocument* document);

    void open(const QString& path);

    /// Offers to save any changes. Returns false if the user cancels or saving fails.
    bool mayDiscard();

    /// Waits for pending saves, then asks about any draft script and unsaved changes. Returns false
    /// if the page must stay open.
    bool mayClose();

    /// A callback that returns whether the script editor has a draft that saving would leave out.
    std::function<bool()> hasDraft = [] { return false; };

private:
    /// These two ask for a path if `path` is empty. confirmAndSave() first asks before leaving out
    /// a draft script.
    void confirmAndSave(const QString& path);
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
