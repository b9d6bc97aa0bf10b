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

    /// Returns the apples' colour in lower case. It is empty for oranges.
    const std::string& colour() const { return m_colour; }

    /// Returns the text that parseBasket reads. It is always plural: "1 green apples".
    std::string toString() const;

    /// Returns the basket in correct English, for use in a sentence: "1 green apple".
    std::string describe() const;

    friend bool operator==(const Basket&, const Basket&) = default;

private:
    friend Basket makeAppleBasket(std::int64_t count, std::string_view colour);
    friend Basket makeOrangeBasket(std::int64_t count);
    Basket(std::int64_t count, std::string colour);

    std::int32_t m_count = 0;
    std::string m_colour;
};

/// Creates a basket of apples. Throws InputError for a count out of range, or a colour that is not
/// one word.
Basket makeAppleBasket(std::int64_t count, std::string_view colour);

/// Creates a basket of oranges. Throws InputError for a count out of range.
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

/// The result of comparing one basket with another, in rising order of how much the first is
/// wanted.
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

/// Returns "Better", "Worse", "Equal" or "Incomparable".
std::string_view toText(Verdict verdict);

/// Returns Better if `a` is more than `b`, Worse if it is less, and otherwise Equal.
constexpr Verdict compareAmounts(std::int64_t a, std::int64_t b) {
    return a == b ? Verdict::Equal : a > b ? Verdict::Better : Verdict::Worse;
}

/// Compares `a` with `b` by count, ignoring colour. Apples against oranges are Incomparable.
Verdict compare(const Basket& a, const Basket& b);

} // namespace playbench

template <>
struct std::hash<playbench::Basket> {
    std::size_t operator()(const playbench::Basket& basket) const noexcept {
        return 31 * std::hash<std::string>{}(basket.colour()) +
               static_cast<std::size_t>(basket.count());
    }
};
