#include "rules/town/Preferences.h"

#include "rules/text/Text.h"

#include <array>

namespace playbench {
namespace {

std::int32_t applesIn(const Basket& basket) {
    return isAppleBasket(basket) ? basket.count() : 0;
}

std::int32_t orangesIn(const Basket& basket) {
    return isOrangeBasket(basket) ? basket.count() : 0;
}

enum class Prize { Plain, Prime, Golden };

Prize prizeOf(const Basket& basket) {
    if (basket.count() > 0 && basket.colour() == "golden") {
        return Prize::Golden;
    }
    return isPrime(basket.count()) ? Prize::Prime : Prize::Plain;
}

/// Compares two counts in words, such as "3 is fewer than 5".
std::string amountsInWords(std::int32_t offered, std::int32_t held) {
    if (offered == held) {
        return "both have " + withCommas(held) + ", so the offer is as good";
    }
    return withCommas(offered) + (offered > held ? " is more than " : " is fewer than ") +
           withCommas(held);
}

std::string sameFruitReason(const Basket& offered, const Basket& held) {
    if (isIncomparable(compare(offered, held))) {
        return "apples and oranges cannot be compared";
    }
    return "the fruit is the same, and " + amountsInWords(offered.count(), held.count());
}

std::string moreFruitReason(const Basket& offered, const Basket& held) {
    return "more fruit is better, and " + amountsInWords(offered.count(), held.count());
}

std::string applesReason(const Basket& offered, const Basket& held) {
    if (applesIn(offered) > 0 && applesIn(held) > 0) {
        return "more apples are better, and " + amountsInWords(offered.count(), held.count());
    }
    if (applesIn(offered) > 0 || applesIn(held) > 0) {
        return "any apples beat a basket without";
    }
    return "with no apples, oranges count, and " +
           amountsInWords(orangesIn(offered), orangesIn(held));
}

std::string goldenPrimesReason(const Basket& offered, const Basket& held) {
    const Prize best = std::max(prizeOf(offered), prizeOf(held));
    const bool alike = prizeOf(offered) == prizeOf(held);
    if (best == Prize::Golden) {
        return alike ? "all golden apples are equally good" : "golden apples beat everything else";
    }
    if (best == Prize::Plain) {
        return "neither is golden or a prime count";
    }
    if (alike) {
        return "two prime counts cannot be compared";
    }
    const auto [prime, other] = isPrime(offered.count()) ? std::pair(offered.count(), held.count())
                                                         : std::pair(held.count(), offered.count());
    return withCommas(prime) + " is prime, and " + withCommas(other) + " is not";
}

std::uint64_t powerModulo(std::uint64_t base, std::uint64_t exponent, std::uint64_t modulus) {
    std::uint64_t power = 1;
    for (; exponent > 0; exponent /= 2, base = base * base % modulus) {
        if (exponent % 2 == 1) {
            power = power * base % modulus;
        }
    }
    return power;
}

/// One round of Miller-Rabin, for an odd number above the base.
bool looksPrime(std::uint64_t number, std::uint64_t base) {
    for (std::uint64_t exponent = number - 1;; exponent /= 2) {
        const std::uint64_t power = powerModulo(base, exponent, number);
        if (power != 1 || exponent % 2 == 1) {
            return power == 1 || power == number - 1;
        }
    }
}

/// Returns the name in lower case, with hyphens between the words.
std::string standardName(std::string_view typed) {
    std::string spaced = lowerCase(typed);
    std::ranges::replace_if(spaced, [](char c) { return c == '_' || c == '-'; }, ' ');
    return joinWords(splitWords(spaced), "-");
}

/// Returns the first two lines of the script's opening comment, joined into one.
std::string openingComment(std::string_view script) {
    std::string comment;
    for (int line = 0; line < 2 && script.starts_with("//"); ++line) {
        const std::size_t end = std::min(script.find('\n'), script.size() - 1) + 1;
        comment += script.substr(2, end - 2);
        script.remove_prefix(end);
    }
    return joinWords(splitWords(comment), " ");
}

} // namespace

Preference scriptedPreference(std::string_view name, std::string script) {
    constexpr std::size_t longestName = 40;
    std::string standard = standardName(name);
    if (standard.empty() || standard.size() > longestName ||
        standard.find('\0') != std::string::npos) {
        throw InputError(
            "A preference needs a short name, of up to 40 bytes, such as my-rule, not " +
            inQuotes(name) + ".");
    }
    scriptLengthRange.check(script.size());
    const std::string summary = openingComment(script);
    return {std::move(standard),
            summary.empty() ? "Written in JavaScript." : summary,
            {},
            {},
            std::move(script)};
}

void checkNameIsFree(std::span<const Preference> preferences, std::string_view name) {
    if (std::ranges::count(preferences, name, &Preference::name) > 0) {
        throw InputError("There is a preference " + inQuotes(name) +
                         " already. Choose another name.");
    }
}

PreferenceId findPreference(std::span<const Preference> preferences, std::string_view typed) {
    auto found = std::ranges::find(preferences, typed, &Preference::name);
    if (found == preferences.end()) {
        found = std::ranges::find(preferences, standardName(typed), &Preference::name);
    }
    if (found != preferences.end()) {
        return static_cast<PreferenceId>(found - preferences.begin());
    }
    std::vector<std::string> names;
    std::ranges::transform(preferences, std::back_inserter(names), &Preference::name);
    const std::string cause = standardName(typed).empty()
                                  ? "A kid needs a preference."
                                  : "There is no preference " + inQuotes(typed) + "." +
                                        didYouMean(standardName(typed), names);
    throw InputError(cause + " The preferences are " + joinWords(names, ", ") + ".");
}

bool isPrime(std::int32_t number) {
    // Trial division would take 20,000 steps near the limit. These bases are exact below 3.2e9.
    constexpr std::array<std::int32_t, 4> bases{2, 3, 5, 7};
    if (number < 2) {
        return false;
    }
    for (const std::int32_t base : bases) {
        if (number % base == 0) {
            return number == base;
        }
    }
    return std::ranges::all_of(bases, [&](std::int32_t base) { return looksPrime(number, base); });
}

Verdict preferMoreFruit(const Basket& offered, const Basket& held) {
    return compareAmounts(offered.count(), held.count());
}

Verdict preferApples(const Basket& offered, const Basket& held) {
    if (applesIn(offered) > 0 || applesIn(held) > 0) {
        return compareAmounts(applesIn(offered), applesIn(held));
    }
    return compareAmounts(orangesIn(offered), orangesIn(held));
}

Verdict preferGoldenPrimes(const Basket& offered, const Basket& held) {
    const Prize offeredPrize = prizeOf(offered);
    const Prize heldPrize = prizeOf(held);
    if (offeredPrize == Prize::Prime && heldPrize == Prize::Prime) {
        return Verdict::Incomparable;
    }
    return compareAmounts(static_cast<int>(offeredPrize), static_cast<int>(heldPrize));
}

const std::vector<Preference>& builtInPreferences() {
    static const std::vector<Preference> preferences{
        {"same-fruit", "More is better, but apples against oranges is a toss-up.", compare,
         sameFruitReason},
        {"more-fruit", "More is better, whatever the fruit.", preferMoreFruit, moreFruitReason},
        {"apples", "Any apples beat oranges. Then more is better.", preferApples, applesReason},
        {"golden-primes", "Golden apples come first, then any prime count.", preferGoldenPrimes,
         goldenPrimesReason},
    };
    return preferences;
}

} // namespace playbench
