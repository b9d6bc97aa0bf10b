#include "app/commands/Console.h"

#include "app/commands/Waiting.h"
#include "models/engine/text/RulesText.h"

#include <QJsonDocument>

#include <iostream>

namespace playbench {
void printLine(const QString& text) {
    std::cout << text.toStdString() << '\n';
}

void printError(const QString& text) {
    std::cerr << text.toStdString() << '\n';
}

void printJson(const QJsonObject& object) {
    std::cout << QJsonDocument(object).toJson().toStdString();
}

void flushOutput() {
    if (!std::cout.flush()) {
        throw std::system_error(errno, std::generic_category(), "Cannot write standard output");
    }
}

void Output::open(const QList<FileRole>& otherFiles) {
    if (json && csvPath == "-") {
        throw InputError("--json and --csv - would share standard output. Give --csv a file name.");
    }
    if (isStandardOutputTaken && (json || csvPath == "-")) {
        throw InputError(
            "Two results would share standard output. Give a file name in place of -.");
    }
    if (csvPath) {
        refuseOverwriting({{*csvPath, "the CSV file"}}, otherFiles);
        catchInterrupts();
        csv.emplace(*csvPath);
    }
}

void Output::deliverInterrupted(const QStringList& text, const QJsonObject& object,
                                const QString& whatIsLeft) {
    const bool wantedCsv = std::exchange(csvPath, std::nullopt).has_value();
    csv.reset();
    deliver(text, object);
    flushOutput();
    throw runtimeError("Interrupted. " + whatIsLeft +
                       (wantedCsv ? " No CSV file was written." : ""));
}

void Output::deliver(const QStringList& text, const QJsonObject& object,
                     const std::function<void(OutputFile&)>& writeCsv) {
    if (csvPath == "-" || isStandardOutputTaken) {
        if (object.contains("seed")) {
            printError("Seed " + QString::number(object["seed"].toInteger()));
        }
        for (const QString& remark : std::as_const(remarks)) {
            printError(remark);
        }
    } else if (json) {
        printJson(object);
    } else {
        printLine((text + remarks).join('\n'));
    }
    if (csv) {
        flushOutput();
        writeCsv(*csv);
        stopIfInterrupted();
        csv->commit();
    }
}

} // namespace playbench
