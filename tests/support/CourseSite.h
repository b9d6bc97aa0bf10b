#pragma once

#include "tests/support/Classwork.h"

/// One class's evening of marking, and the course sites' own rules for what comes back to them.
namespace playbench::test {

/// Tower Nim at 5 piles of 9, where right work earns 95.
/// - Otter uploads for a team with Wren, who is the only Wren.
/// - Fox uploads for a team with Smith, and there are two Smiths.
/// - Heron's peek removes; Ibex is late; Lynx hands in two different stacks; Newt hands in a link.
/// - Vole hands in nothing.
Files firstCanvasDownload();

/// The same, but Heron has mended peek, and Vole has handed in. Both are late.
Files secondCanvasDownload();

QByteArray canvasGradebook();

/// Reads CSV strictly, and not with our own reader, which forgives what a site would not.
QList<QStringList> siteRows(const QByteArray& csv);

/// Reads a file as Canvas's import does, and throws for whatever that would refuse or misread,
/// or take as an order to erase. Gives "id=mark" for each row, as in "11=95 12=80".
QString canvasImport(const QByteArray& csv);

/// The same for Moodle. A mark that Moodle would skip is "skipped".
QString moodleImport(const QByteArray& csv, double maximum);

/// What each student would read, by user id. Throws for an entry that Canvas would pass over, or
/// whose content does not suit the name that the student sees.
QMap<QString, QString> canvasFeedback(const QByteArray& zip, const Files& download);

Files filesIn(const QByteArray& archive);

} // namespace playbench::test
