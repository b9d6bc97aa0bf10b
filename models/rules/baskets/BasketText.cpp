#include "rules/baskets/BasketText.h"

#include "rules/text/Text.h"

namespace playbench {
namespace {

/// Builds a basket from its words. An InputError gives only the cause, and the caller adds the
/// text.
Basket basketFrom(std::span<const std::string> words) {
    const auto count = static_cast<std::int64_t>(fruitRange.parse(words.front()));
    const std::string fruit = lowerCase(words.back());
    const std::string amount = std::to_string(count);
    if (words.size() == 1) {
        throw InputError("The fruit is missing. Write '" + amount + " oranges' or '" + amount +
                         " red apples'.");
    }
    const auto colour = words.subspan(1, words.size() - 2);
    if (fruit == "orange" || fruit == "oranges") {
        if (!colour.empty()) {
            throw InputError("Oranges have no colour. Write '" + amount + " oranges'.");
        }
        return makeOrangeBasket(count);
    }
    if (fruit == "apple" || fruit == "apples") {
        if (colour.empty()) {
            throw InputError("Apples need a colour, as in '" + amount + " red apples'.");
        }
        return makeAppleBasket(count, joinWords(colour));
    }
    throw InputError("A basket holds oranges or apples, not " + inQuotes(words.back()) + "." +
                     didYouMean(fruit, std::vector<std::string>{"oranges", "apples"}));
}

} // namespace

Basket parseBasket(std::string_view text) {
    const std::vector<std::string> words = splitWords(text);
    if (words.empty()) {
        throw InputError("A basket is missing. Write one like '5 oranges' or '7 green apples'.");
    }
    try {
        return basketFrom(words);
    } catch (const InputError& error) {
        throw InputError(inQuotes(joinWords(words)) + ": " + error.what());
    }
}

std::pair<Basket, Basket> parseComparison(std::string_view line) {
    const std::size_t sign = line.find(comparisonSign);
    if (sign == std::string_view::npos || line.rfind(comparisonSign) != sign) {
        throw InputError(inQuotes(joinWords(splitWords(line))) +
                         ": Put one =? between two baskets, as in '5 oranges =? 7 green apples'.");
    }
    return {parseBasket(line.substr(0, sign)),
            parseBasket(line.substr(sign + comparisonSign.size()))};
}

} // namespace playbench
