#pragma once

#include "models/engine/grading/export/Report.h"

/// Formats a Report as HTML or plain text. Text from students and instructors never becomes markup.
namespace playbench {

enum class ReportWidth { Wide, Narrow };

/// Returns an HTML fragment that both a browser and Qt can show. Each tone becomes a CSS class.
QString reportHtml(const Report& report, ReportWidth width = ReportWidth::Wide);

/// Returns the report as a self-contained HTML page.
QByteArray reportPage(const Report& report);

QByteArray reportPlainText(const Report& report);

} // namespace playbench
