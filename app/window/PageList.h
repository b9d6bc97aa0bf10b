#pragma once

#include "models/support/SandboxChoice.h"
#include "views/widgets/Page.h"

#include <vector>

namespace playbench {

struct PageEntry {
    std::string name; ///< for --page
    QString heading;  ///< starts a new group in the sidebar
    QString title;
    QString icon;
    char key; ///< with Ctrl, it opens the page
    Page* (*make)(const SandboxChoice&);
};

/// Every page, in the sidebar's order.
std::vector<PageEntry> pageEntries();

std::vector<std::string> pageNames();

/// The name of the page that reads this file or folder. Throws InputError when none does.
std::string pageForFile(const QString& path);

/// For a file dialog.
QString readableFilesFilter();

} // namespace playbench
