#pragma once

#include "views/page/Page.h"

#include <QMenuBar>

namespace playbench {

/// The keys of the menus, beside those of the page on show.
void showShortcuts(QMenuBar* menus, const Page& page);

void showAbout(QWidget* window);

} // namespace playbench
