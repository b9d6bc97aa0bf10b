#pragma once

#include "rules/text/Text.h"
#include "rules/text/WholeNumber.h"

#include <QStringList>

#include <stdexcept>
#include <string_view>

/// The rules and the standard exceptions hold UTF-8, and everything above them holds QString.
namespace playbench {

inline QString qString(std::string_view utf8) {
    return QString::fromUtf8(utf8.data(), static_cast<qsizetype>(utf8.size()));
}

InputError inputError(const QString& message);
std::runtime_error runtimeError(const QString& message);
QString messageOf(const std::exception& error);

/// As in rules/text. They take a view, so that a call with a literal is not ambiguous.
QString inQuotes(QStringView text);
QString didYouMean(QStringView typed, const QStringList& names);

/// Throws InputError.
std::uint64_t parseNumber(const Range& range, QStringView text);

/// Whether the rules would find no word in it.
bool hasNoWords(QStringView text);

} // namespace playbench
