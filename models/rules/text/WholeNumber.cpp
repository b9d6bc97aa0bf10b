#include "rules/text/WholeNumber.h"

#include "rules/text/Text.h"

#include <charconv>

namespace playbench {
namespace {

[[noreturn]] void refuse(const Range& range, const std::string& given) {
    throw InputError(std::string(range.what) + " must be a whole number from " +
                     withCommas(range.least) + " to " + withCommas(range.most) +
                     (given.empty() ? ". It is empty." : ", not " + given + "."));
}

} // namespace

std::uint64_t Range::check(std::uint64_t number) const {
    if (number < least || number > most) {
        refuse(*this, withCommas(number));
    }
    return number;
}

std::uint64_t Range::parse(std::string_view text) const {
    const std::string typed = joinWords(splitWords(text));
    std::string digits = typed;
    const bool grouped = std::erase(digits, ',') > 0;

    std::uint64_t number = 0;
    const char* end = digits.data() + digits.size();
    const auto [stop, error] = std::from_chars(digits.data(), end, number);
    // "1,5" may mean one and a half, so commas count only where we would print them.
    if (error != std::errc{} || stop != end || (grouped && withCommas(number) != typed) ||
        number < least || number > most) {
        refuse(*this, typed.empty() ? typed : inQuotes(typed));
    }
    return number;
}

} // namespace playbench
