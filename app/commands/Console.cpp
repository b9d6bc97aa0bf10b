#include "app/commands/Console.h"

#include "app/commands/Waiting.h"
#include "rules/text/Text.h"

#include <QJsonDocument>

#include <iostream>

namespace playbench {
void printLine(const QString& text) {
    std::cout << text.toStdString() << '\n';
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
        refuseOverwriting({{QString::fromStdString(*csvPath), "the CSV file"}}, otherFiles);
        catchInterrupts();
        csv.emplace(QString::fromStdString(*csvPath));
    }
}

void Output::deliverPart(const QStringList& text, const QJsonObject& object,
                         const QString& whatIsLeft) {
    const bool wantedCsv = std::exchange(csvPath, std::nullopt).has_value();
    csv.reset();
    deliver(text, object);
    flushOutput();
    throw std::runtime_error("Interrupted. " + whatIsLeft.toStdString() +
                             (wantedCsv ? " No CSV file was written." : ""));
}

void Output::deliver(const QStringList& text, const QJsonObject& object,
                     const std::function<void(OutputFile&)>& writeCsv) {
    if (csvPath == "-" || isStandardOutputTaken) {
        std::cerr << (object.contains("seed")
                          ? "Seed " + std::to_string(object["seed"].toInteger()) + "\n"
                          : "");
        for (const QString& remark : std::as_const(remarks)) {
            std::cerr << remark.toStdString() << '\n';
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
