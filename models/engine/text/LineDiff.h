#pragma once

#include <QStringList>

namespace playbench {

/// One displayed line of a file. `number` counts from 1, and is 0 for a gap in a comparison.
struct NumberedLine {
    int number = 0;
    QString text = {};
    bool differs = false;
};

using NumberedLines = QList<NumberedLine>;

NumberedLines numberLines(const QString& text);

/// Diffs two texts for display side by side, adding gaps so that equal lines align. Differences in
/// spacing are ignored.
std::pair<NumberedLines, NumberedLines> compareLines(const QString& left, const QString& right);

} // namespace playbench
