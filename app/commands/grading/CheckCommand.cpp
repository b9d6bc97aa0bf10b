#include "app/commands/CommandList.h"
#include "app/commands/Console.h"
#include "app/commands/Waiting.h"
#include "app/commands/nim/NimOptions.h"
#include "models/engine/code/WorkCheck.h"
#include "models/engine/files/SourceStamps.h"
#include "models/engine/text/Wording.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>

#include <iostream>

namespace playbench {
namespace {

QStringList indented(const QString& text, const QString& indent = "    ") {
    QStringList lines = text.isEmpty() ? QStringList() : text.split('\n');
    for (QString& line : lines) {
        line.prepend(indent);
    }
    return lines;
}

/// Returns a numbered excerpt of the student's code: the failing line with a few around it, or the
/// method that was called.
QStringList sourceLines(const Outcome& outcome, const std::vector<JavaSource>& sources) {
    constexpr int mostLines = 20;
    const JavaSource* source = sourceAt(outcome.place, sources);
    const int first = outcome.place.section(':', -1).toInt();
    if (source == nullptr || first < 1) {
        return {};
    }
    const QStringList all = source->text.split('\n');
    const bool isMethod = outcome.lastLine > 0;
    const int last = std::min({isMethod ? outcome.lastLine + 1 : first + 2, first + mostLines,
                               static_cast<int>(all.size())});
    QStringList lines{"", QString("    %1:%2").arg(source->path, QString::number(first))};
    for (int line = std::max(1, first - (isMethod ? 1 : 2)); line <= last; ++line) {
        lines << QString("    %1 %2 | ").arg(line == first && !isMethod ? '>' : ' ').arg(line, 4) +
                     all[line - 1].left(200);
    }
    return lines;
}

QStringList mendText(const WorkCheck& check, const WorkCheck::Fix& fix, int number) {
    const Outcome& outcome = fix.outcome;
    QStringList lines{"", QString("%1. %2").arg(QString::number(number), fix.items.join(", "))};
    lines << indented(joinLines({outcome.detailSaysAll ? QString() : outcome.summary,
                                 outcome.detail, outcome.hint}))
          << sourceLines(outcome, check.sources);
    if (!outcome.printed.isEmpty()) {
        lines << "" << "    Your code printed:" << indented(outcome.printed.trimmed(), "        ");
    }
    return lines;
}

QString checkText(const WorkCheck& check, const QString& name) {
    const Exercise& exercise = *check.marking.exercise;
    QStringList lines{QString("%1, %2: %3.").arg(name, exercise.title, check.totalText())};
    for (int number = 0; const WorkCheck::Fix& fix : check.fixes()) {
        lines << mendText(check, fix, ++number);
    }
    for (const Remark& remark : check.remarks()) {
        lines << "" << "Note: " + remark.summary
              << indented(joinLines({remark.detail, remark.hint}));
    }
    QStringList passed;
    for (const ItemMark& mark : check.marks.items) {
        if (mark.isFull()) {
            passed << mark.item;
        }
    }
    lines << ""
          << (passed.isEmpty() ? "No item passes yet." : "These pass: " + passed.join(", ") + '.')
          << QString("Compiled and run with Java %1.").arg(exercise.libraries.jdk().version);
    return printable(lines.join('\n'));
}

QJsonObject checkJson(const WorkCheck& check) {
    QJsonObject points;
    for (const ItemMark& mark : check.marks.items) {
        points[mark.item] = mark.points ? QJsonValue(*mark.points) : QJsonValue();
    }
    QJsonArray failures;
    for (const auto& [item, outcome] : check.failures) {
        const JavaSource* source = sourceAt(outcome.place, check.sources);
        const int line = source == nullptr ? 0 : outcome.place.section(':', -1).toInt();
        failures << QJsonObject{{"item", item},
                                {"message", (outcome.summary + ' ' + outcome.hint).trimmed()},
                                {"file", source == nullptr ? QJsonValue() : source->path},
                                {"line", line > 0 ? line : QJsonValue()},
                                {"printed", outcome.printed}};
    }
    const std::optional<double> total = check.marks.total();
    return {{"exercise", check.marking.exercise->name},
            {"out_of", check.marking.outOf()},
            {"total", total ? QJsonValue(*total) : QJsonValue()},
            {"points", points},
            {"failures", failures},
            {"breaches", breachesJson(check.marks.breaches)},
            {"java", check.marking.exercise->libraries.jdk().version}};
}

class CheckCommand : public Command {
public:
    About about() const override {
        return {"check", "Check your own work, and see what to mend first",
                "playbench check MyProject --watch"};
    }

    std::vector<Option> options() override {
        return {
            textOption("PATH", "", "Your Java file, folder or zip", m_path),
            pathOption(
                "--exercise", "NAME|DIR",
                "tower-nim, forneymon, baskets, balloons, u1, or a folder with an exercise.json "
                "(default: by your files' names)",
                m_exercise),
            switchOption("--watch", "Check again on every save, until Ctrl-C", m_watch),
            pilesOption(m_piles),
            maxSizeOption(m_maxSize),
            libraryOption(m_work.libraries),
            jdkOption(),
            noSandboxOption(m_work.confinement),
            jsonOption(m_json)};
    }

    void run() override {
        outsidePilesRange.check(m_piles);
        QString exercise =
            isExercisePath(m_exercise) ? QFileInfo(m_exercise).absoluteFilePath() : m_exercise;
        const ChosenWork chosen(m_path, exercise);
        m_work.path = QDir::cleanPath(chosen.path);
        exercise = exercise.isEmpty() ? chosen.exercise : exercise;
        if (exercise.isEmpty()) {
            throw inputError(
                inQuotes(m_work.name()) +
                " holds no file of a built-in exercise, such as PureStack.java, ForneymonCard.java "
                "or Baskets.java. Name your work's folder, or give your exercise with --exercise.");
        }
        if (m_watch) {
            watch(exercise);
        } else {
            check(exercise);
        }
    }

private:
    void check(const QString& exercise) {
        const auto job = startTask<std::optional<WorkCheck>>([&](const JobControl& control) {
            return m_checker.check(exercise, m_work, {{"piles", m_piles}, {"max_size", m_maxSize}},
                                   control);
        });
        if (!awaitUnlessInterrupted(*job, "checks")) {
            if (!m_watch) {
                stopIfInterrupted();
            }
            return;
        }
        const WorkCheck result = *job->snapshot();
        // While watching, each result is one line, so that a script can tell where it ends.
        const auto format = m_watch ? QJsonDocument::Compact : QJsonDocument::Indented;
        printLine(m_json ? QJsonDocument(checkJson(result)).toJson(format).trimmed()
                         : checkText(result, m_work.name()));
    }

    void watch(const QString& exercise) {
        constexpr std::chrono::milliseconds pollInterval{100};
        catchInterrupts();
        std::optional<QMap<QString, QString>> checked;
        for (auto seen = sourceStamps({m_work.path}); !isInterrupted();
             std::this_thread::sleep_for(pollInterval)) {
            // An editor may save in several steps, so the files must hold still for a moment.
            const auto before = std::exchange(seen, sourceStamps({m_work.path}));
            if (!checked || (before == seen && !seen.isEmpty() && checked != seen)) {
                checked = seen;
                check(exercise);
                flushOutput();
                std::cerr << "\nWaiting for you to save. Ctrl-C stops.\n\n";
            }
        }
    }

    QString m_path = ".";
    QString m_exercise;
    OwnWork m_work;
    std::uint64_t m_piles = checkedPiles;
    std::uint64_t m_maxSize = checkedMaxSize;
    bool m_watch = false;
    bool m_json = false;
    WorkChecker m_checker;
};

} // namespace

std::unique_ptr<Command> makeCheckCommand() {
    return std::make_unique<CheckCommand>();
}

} // namespace playbench
