#include "models/engine/text/RulesText.h"

#include <algorithm>
#include <iterator>

namespace playbench {
namespace {

std::string utf8Of(QStringView text) {
    return text.toUtf8().toStdString();
}

} // namespace

InputError inputError(const QString& message) {
    return InputError{utf8Of(message)};
}

std::runtime_error runtimeError(const QString& message) {
    return std::runtime_error{utf8Of(message)};
}

QString messageOf(const std::exception& error) {
    return qString(error.what());
}

QString inQuotes(QStringView text) {
    return qString(inQuotes(utf8Of(text)));
}

QString didYouMean(QStringView typed, const QStringList& names) {
    std::vector<std::string> known;
    std::ranges::transform(names, std::back_inserter(known), utf8Of);
    return qString(didYouMean(utf8Of(typed), known));
}

std::uint64_t parseNumber(const Range& range, QStringView text) {
    return range.parse(utf8Of(text));
}

bool hasNoWords(QStringView text) {
    return splitWords(utf8Of(text)).empty();
}

} // namespace playbench
