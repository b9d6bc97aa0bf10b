#include "models/engine/nim/players/AnswerLine.h"

#include <charconv>

namespace playbench {
namespace {

/// Returns at most the first 400 bytes of the text, without splitting a UTF-8 character.
std::string_view quotation(std::string_view text) {
    std::size_t length = 400;
    while (length < text.size() && length > 0 && (text[length] & 0xC0) == 0x80) {
        --length;
    }
    return text.substr(0, length);
}

std::string_view withoutSpaces(std::string_view text) {
    text.remove_prefix(text.starts_with("\uFEFF") ? 3 : 0);
    text.remove_prefix(std::min(text.find_first_not_of(" \t"), text.size()));
    return text.substr(0, text.find_last_not_of(" \t\r") + 1);
}

/// Parses the line as a whole number, or returns nullopt. A number that overflows gives 0, which is
/// an illegal move.
std::optional<std::int64_t> numberIn(std::string_view line) {
    line.remove_prefix(line.starts_with('+') && !line.starts_with("+-") ? 1 : 0);
    std::int64_t number = 0;
    const char* end = std::to_address(line.end());
    const auto [stop, error] = std::from_chars(std::to_address(line.begin()), end, number);
    return stop == end && error != std::errc::invalid_argument ? std::optional(number)
                                                               : std::nullopt;
}

} // namespace

std::optional<AnswerLine> readAnswerLine(std::string_view line, TowerView tower) {
    line = withoutSpaces(line);
    if (const auto take = numberIn(line)) {
        return isLegal(tower, *take) ? AnswerLine{static_cast<Sticks>(*take)}
                                     : AnswerLine{0, Ending::IllegalMove, quotation(line)};
    }
    if (line.starts_with('!')) {
        const std::string_view message = withoutSpaces(quotation(line.substr(1)));
        constexpr std::string_view illegal = "illegal move: ";
        return message.starts_with(illegal)
                   ? AnswerLine{0, Ending::IllegalMove, message.substr(illegal.size())}
                   : AnswerLine{0, Ending::Exception, message};
    }
    return std::nullopt;
}

bool isNumberLine(std::string_view line) {
    return numberIn(withoutSpaces(line)).has_value();
}

} // namespace playbench
