#include "rules/baskets/Basket.h"

#include "rules/text/Text.h"

#include <array>

namespace playbench {

Basket::Basket(std::int64_t count, std::string colour) : m_colour(std::move(colour)) {
    if (count < 0) {
        throw InputError("A basket holds 0 or more fruit, not " + std::to_string(count) + ".");
    }
    m_count = static_cast<std::int32_t>(fruitRange.check(static_cast<std::uint64_t>(count)));
}

std::string Basket::toString() const {
    return std::to_string(m_count) + (m_colour.empty() ? " oranges" : " " + m_colour + " apples");
}

std::string Basket::describe() const {
    return counted(static_cast<std::uint64_t>(m_count),
                   m_colour.empty() ? "orange" : m_colour + " apple");
}

Basket makeAppleBasket(std::int64_t count, std::string_view colour) {
    const std::vector<std::string> words = splitWords(colour);
    if (words.size() != 1 || colour.find('\0') != std::string_view::npos) {
        throw InputError("A colour is one word, such as green or blue-green, not " +
                         inQuotes(colour) + ".");
    }
    return {count, lowerCase(words.front())};
}

Basket makeOrangeBasket(std::int64_t count) {
    return {count, {}};
}

std::string_view toText(Verdict verdict) {
    constexpr std::array<std::string_view, 4> names{"Worse", "Incomparable", "Equal", "Better"};
    return names.at(static_cast<std::size_t>(verdict));
}

Verdict compare(const Basket& a, const Basket& b) {
    if (isAppleBasket(a) != isAppleBasket(b)) {
        return Verdict::Incomparable;
    }
    return compareAmounts(a.count(), b.count());
}

} // namespace playbench
