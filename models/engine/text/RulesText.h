#pragma once

#include "rules/text/Text.h"
#include "rules/text/WholeNumber.h"

#include <QStringList>

#include <stdexcept>
#include <string_view>

/// Converts between QString and the UTF-8 strings of models/rules and the standard exceptions.
namespace playbench {

inline QString qString(std::string_view utf8) {
    return QString::fromUtf8(utf8.data(), static_cast<qsizetype>(utf8.size()));
}

/// Makes an InputError, for the caller to throw, from a QString.
InputError inputError(const QString& message);
std::runtime_error runtimeError(const QString& message);
QString messageOf(const std::exception& error);

/// The QString form of inQuotes in rules/text. A view keeps a call with a literal unambiguous.
QString inQuotes(QStringView text);

/// Returns a sentence that suggests the name nearest to `typed`, or an empty string if none is
/// near.
QString didYouMean(QStringView typed, const QStringList& names);

/// Parses a whole number. Throws InputError if the text is not one, or is outside `range`.
std::uint64_t parseNumber(const Range& range, QStringView text);

/// Returns whether splitWords finds no word in the text.
bool hasNoWords(QStringView text);

} // namespace playbench
