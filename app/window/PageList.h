#pragma once

#include "models/code/MyWork.h"
#include "models/support/SandboxChoice.h"
#include "views/page/Page.h"

#include <vector>

namespace playbench {

/// The state that all pages of one window share.
struct SharedPageState {
    SandboxChoice sandbox;
    std::shared_ptr<MyWork> work = std::make_shared<MyWork>();
};

/// Describes one page: how the sidebar and menus list it, and how to create it.
struct PageEntry {
    QString name;    ///< The value of --page that opens the page.
    QString heading; ///< If not empty, this starts a new group in the sidebar.
    QString title;
    QString icon;
    char key; ///< Ctrl and this key open the page.
    Page* (*make)(const SharedPageState&);
};

/// Returns every page but the welcome page, in the sidebar's order.
std::vector<PageEntry> pageEntries();

QStringList pageNames();

/// This value of --page opens the Town page on its Questions tab.
inline constexpr auto townQuestionsName = "experiments";

/// Returns the names that --page accepts: pageNames() and townQuestionsName.
QStringList startPageNames();

/// Returns the name of the page that reads this file or folder. Throws InputError if none does.
QString pageForFile(const ChosenFile& file);

/// Returns the name of the page that shows a test case, or an empty string if none does. `stage` is
/// the first word of Outcome::stageCase.
QString pageForCase(const QString& stage);

/// Returns a QFileDialog name filter for the files that Playbench can open.
QString readableFilesFilter();

} // namespace playbench
