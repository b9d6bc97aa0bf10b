#pragma once

#include "rules/town/Kid.h"

#include <span>
#include <string>
#include <vector>

namespace playbench {

using PreferenceId = std::uint16_t;

/// A named way of comparing baskets that kids can have, with text that explains it.
struct Preference {
    std::string name;
    std::string summary;
    Valuation valuation;

    /// Returns the reason for a verdict, as a clause: "more fruit is better, and 1 is fewer than
    /// 4".
    std::function<std::string(const Basket& offered, const Basket& held)> reason;

    /// JavaScript that replaces `valuation`, or empty. This library never runs it: see
    /// Verdicts::ScriptRunner.
    std::string script = {};

    bool isScripted() const { return !script.empty(); }
};

inline constexpr Range scriptLengthRange{"The length of a script in bytes", 1, 30'000};

/// Creates a preference from a user's JavaScript. The script's opening comment becomes the summary.
/// Throws InputError for a bad name or an overlong script.
Preference scriptedPreference(std::string_view name, std::string script);

/// Throws InputError if one of `preferences` already has this name.
void checkNameIsFree(std::span<const Preference> preferences, std::string_view name);

/// Returns the id of the named preference, ignoring case and separators: "More Fruit" finds
/// more-fruit. Throws InputError.
PreferenceId findPreference(std::span<const Preference> preferences, std::string_view typed);

/// Returns same-fruit, more-fruit, apples and golden-primes, in that order.
const std::vector<Preference>& builtInPreferences();

Verdict preferMoreFruit(const Basket& offered, const Basket& held);
/// Compares by the number of apples, or by oranges if neither basket has an apple.
Verdict preferApples(const Basket& offered, const Basket& held);
Verdict preferGoldenPrimes(const Basket& offered, const Basket& held);

bool isPrime(std::int32_t number);

} // namespace playbench
