#pragma once

#include "rules/text/WholeNumber.h"

#include <cstdint>
#include <functional>
#include <limits>
#include <string>
#include <string_view>

namespace playbench {

inline constexpr Range fruitRange{"The number of fruit", 0,
                                  std::numeric_limits<std::int32_t>::max()};

/// Some oranges, or some apples of one colour. The default is no oranges.
class Basket {
public:
    Basket() = default;

    std::int32_t count() const { return m_count; }

    /// In lower case; empty for oranges.
    const std::string& colour() const { return m_colour; }

    /// The text form, always plural: "1 green apples". parseBasket reads it back.
    std::string toString() const;

    /// For a sentence: "1 green apple".
    std::string describe() const;

    friend bool operator==(const Basket&, const Basket&) = default;

private:
    friend Basket makeAppleBasket(std::int64_t count, std::string_view colour);
    friend Basket makeOrangeBasket(std::int64_t count);
    Basket(std::int64_t count, std::string colour);

    std::int32_t m_count = 0;
    std::string m_colour;
};

/// Both throw InputError for a count out of range, or a colour that is not one word.
Basket makeAppleBasket(std::int64_t count, std::string_view colour);
Basket makeOrangeBasket(std::int64_t count);

inline bool isOrangeBasket(const Basket& basket) {
    return basket.colour().empty();
}
inline bool isAppleBasket(const Basket& basket) {
    return !isOrangeBasket(basket);
}
inline std::int32_t numberOfFruit(const Basket& basket) {
    return basket.count();
}

/// How one basket stands to another, in rising order of keenness to have it.
enum class Verdict : std::uint8_t { Worse, Incomparable, Equal, Better };

constexpr bool isBetter(Verdict verdict) {
    return verdict == Verdict::Better;
}
constexpr bool isWorse(Verdict verdict) {
    return verdict == Verdict::Worse;
}
constexpr bool isEqual(Verdict verdict) {
    return verdict == Verdict::Equal;
}
constexpr bool isIncomparable(Verdict verdict) {
    return verdict == Verdict::Incomparable;
}

/// "Better", "Worse", "Equal" or "Incomparable".
std::string_view toText(Verdict verdict);

/// The verdict when more is better.
constexpr Verdict compareAmounts(std::int64_t a, std::int64_t b) {
    return a == b ? Verdict::Equal : a > b ? Verdict::Better : Verdict::Worse;
}

/// How `a` stands to `b`. Colour plays no part; apples against oranges is Incomparable.
Verdict compare(const Basket& a, const Basket& b);

} // namespace playbench

template <>
struct std::hash<playbench::Basket> {
    std::size_t operator()(const playbench::Basket& basket) const noexcept {
        return 31 * std::hash<std::string>{}(basket.colour()) +
               static_cast<std::size_t>(basket.count());
    }
};
