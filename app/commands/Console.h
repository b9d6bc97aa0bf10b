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

/// Throws when standard output could not take what was printed.
void flushOutput();

/// Counts and seeds stay below 2^53, where JSON numbers are exact.
inline QJsonValue jsonCount(std::uint64_t count) {
    return static_cast<qint64>(count);
}

/// Where a command's result goes: text or JSON on standard output, and perhaps a CSV file.
struct Output {
    bool json = false;
    std::optional<QString> csvPath;

    /// Another output of the command is written there, in place of the text.
    bool isStandardOutputTaken = false;

    /// These follow the text. When a CSV file takes its place, they go to standard error.
    QStringList remarks;

    /// Call this before long work, so that a bad path costs no waiting. Throws InputError when the
    /// CSV file would replace one of the run's other files.
    void open(const QList<FileRole>& otherFiles = {});

    /// For a run that was interrupted: prints, but leaves any CSV file as it was, and then throws
    /// `whatIsLeft`.
    [[noreturn]] void deliverPart(const QStringList& text, const QJsonObject& object,
                                  const QString& whatIsLeft);

    /// `writeCsv` is called only when a CSV file was asked for.
    void deliver(const QStringList& text, const QJsonObject& object,
                 const std::function<void(OutputFile&)>& writeCsv = {});

    std::optional<OutputFile> csv;
};

} // namespace playbench
