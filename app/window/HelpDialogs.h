#pragma once

#include "views/page/Page.h"

#include <QMenuBar>

namespace playbench {

/// Opens a dialog that lists the shortcuts of the menus and of `page`.
void showShortcuts(QMenuBar* menus, const Page& page);

void showAbout(QWidget* window);

} // namespace playbench
