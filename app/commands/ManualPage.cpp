#include "app/commands/ManualPage.h"

#include <QStringList>

namespace playbench {
namespace {

/// Escapes text as a line that roff prints literally.
QString roffText(const QString& text) {
    QString line = "\\&";
    for (const QChar character : text) {
        if (character.unicode() > '~' || QStringView(u"\\'`^~").contains(character)) {
            line += QString::asprintf("\\[u%04X]", character.unicode());
        } else {
            line += character == '-' ? QString("\\-") : QString(character);
        }
    }
    return line;
}

QStringList roffDescription(Command& command) {
    QStringList lines{roffText(command.about().summary)};
    for (const Option& option : command.options()) {
        const bool isFlag = option.name.startsWith('-');
        const QString value = isFlag && !option.valueName.isEmpty() ? " " + option.valueName : "";
        const QString more = option.kind == Option::Kind::Values ? "..." : "";
        lines << ".TP" << "\\fB" + roffText(option.name) + "\\fI" + roffText(value + more) + "\\fR"
              << roffText(option.help);
    }
    return lines << ".PP" << "Example:" << ".RS" << roffText(command.about().example) << ".RE";
}

constexpr auto manualOpening = R"(.nh
.ad l
.SH NAME
playbench \- Tower Nim, Halloween and two games, for first-year programming
.SH SYNOPSIS
.B playbench
.RI [ FILE ]
.RI [ FLAGS ]
.br
.B playbench
.I COMMAND
.RI [ ARGUMENTS ]
.SH DESCRIPTION)";

constexpr auto commandsOpening = R"(.SH COMMANDS
Commands need no display, and each takes
.B \-\-help
and
.BR \-\-version .
Results go to standard output; errors, warnings and progress go to standard error.)";

constexpr auto manualClosing = R"(.SH EXIT STATUS
0 when done, 2 for wrong usage or input, and 1 for anything else.
.SH FILES
.TP
.I \(ti/.config/playbench
Settings.
.TP
.I \(ti/.local/share/playbench
Scores, unfinished games and marking files.
.TP
.I \(ti/.cache/playbench
Compiled players and the findings of grading. It is safe to delete.
.SH SEE ALSO
The manual, in
.I share/doc/playbench
under the prefix of the installation.
)";

} // namespace

QString manualPage(Command& window, const Commands& commands, const QString& version) {
    QStringList lines{".TH PLAYBENCH 1 \"\" \"Playbench " + version + '"', manualOpening};
    lines << roffDescription(window) << commandsOpening;
    for (const auto& command : commands) {
        if (!command->about().summary.isEmpty()) {
            lines << ".SS " + roffText("playbench " + command->about().name)
                  << roffDescription(*command);
        }
    }
    return (lines << manualClosing).join('\n');
}

} // namespace playbench
