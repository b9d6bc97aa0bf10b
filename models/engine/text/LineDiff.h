#pragma once

#include <QStringList>

namespace playbench {

/// A line of a file, as it is shown. The number counts from 1; it is 0 for a gap.
struct NumberedLine {
    int number = 0;
    QString text = {};
    bool differs = false;
};

using NumberedLines = QList<NumberedLine>;

NumberedLines numberLines(const QString& text);

/// Both texts, with gaps so that lines which are the same stand side by side. Spacing is no
/// difference.
std::pair<NumberedLines, NumberedLines> compareLines(const QString& left, const QString& right);

} // namespace playbench
