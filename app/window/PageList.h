#pragma once

#include "models/code/MyWork.h"
#include "models/support/SandboxChoice.h"
#include "views/page/Page.h"

#include <vector>

namespace playbench {

/// What the pages of one window share.
struct WindowState {
    SandboxChoice sandbox;
    std::shared_ptr<MyWork> work = std::make_shared<MyWork>();
};

struct PageEntry {
    QString name;    ///< for --page
    QString heading; ///< starts a new group in the sidebar
    QString title;
    QString icon;
    char key; ///< with Ctrl, it opens the page
    Page* (*make)(const WindowState&);
};

/// Every page, in the sidebar's order.
std::vector<PageEntry> pageEntries();

QStringList pageNames();

/// This value of --page opens the Town page on its Questions tab.
inline constexpr auto townQuestionsName = "experiments";

/// Returns the names that --page accepts: pageNames() and townQuestionsName.
QStringList startPageNames();

/// Whether a folder or zip holds the work of several people. It reads all of it, which can be slow.
bool isDownload(const QString& path);

/// The name of the page that reads this file or folder. Throws InputError when none does.
QString pageForFile(const QString& path, bool isDownload);

/// The name of the page that plays a case of Outcome::stageCase, by its first word. Empty for none.
QString pageForCase(const QString& stage);

/// For a file dialog.
QString readableFilesFilter();

} // namespace playbench
