#pragma once

#include "models/engine/grading/export/Report.h"

/// The ways to lay a Report out. In each, all that students and instructors wrote stays text.
namespace playbench {

enum class ReportWidth { Wide, Narrow };

/// HTML that both a browser and Qt can show, with each tone as a class for a style sheet.
QString reportHtml(const Report& report, ReportWidth width = ReportWidth::Wide);

/// A whole page that needs no other file.
QByteArray reportPage(const Report& report);

QByteArray reportPlainText(const Report& report);

} // namespace playbench
