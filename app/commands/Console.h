#pragma once

#include "models/engine/files/OutputFile.h"
#include "models/engine/files/Overwriting.h"

#include <QJsonObject>
#include <QStringList>

#include <functional>
#include <optional>

namespace playbench {

void printLine(const QString& text);
void printError(const QString& text);
void printJson(const QJsonObject& object);

/// Flushes standard output, and throws if it could not be written.
void flushOutput();

/// Converts a count or seed to JSON. These stay below 2^53, where JSON numbers are exact.
inline QJsonValue jsonCount(std::uint64_t count) {
    return static_cast<qint64>(count);
}

/// Where a command's result goes: text or JSON on standard output, and perhaps a CSV file.
struct Output {
    bool json = false;
    std::optional<QString> csvPath;

    /// Whether the command writes another result to standard output, so that the text is left out.
    bool isStandardOutputTaken = false;

    /// Lines to print after the text. They go to standard error when the text is left out.
    QStringList remarks;

    /// Checks the flags and opens the CSV file. Call it before long work, so that a bad path fails
    /// early. Throws InputError if the CSV file would replace one of `otherFiles`.
    void open(const QList<FileRole>& otherFiles = {});

    /// Prints the partial result of an interrupted run, leaves any CSV file unchanged, and throws
    /// an error that includes `whatIsLeft`.
    [[noreturn]] void deliverInterrupted(const QStringList& text, const QJsonObject& object,
                                         const QString& whatIsLeft);

    /// Prints the result as text or JSON, and calls `writeCsv` if a CSV file was asked for.
    void deliver(const QStringList& text, const QJsonObject& object,
                 const std::function<void(OutputFile&)>& writeCsv = {});

    std::optional<OutputFile> csv;
};

} // namespace playbench
