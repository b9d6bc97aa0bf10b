#include "rules/town/Kid.h"

#include <stdexcept>

namespace playbench {

Kid::Kid(std::string name, Valuation valuation, Basket basket)
    : m_name(std::move(name)), m_valuation(std::move(valuation)), m_basket(std::move(basket)) {
    if (!m_valuation) {
        throw std::invalid_argument("A kid needs a valuation, but was given an empty one.");
    }
}

Kid makeKid(std::string name, Valuation valuation, Basket basket) {
    return {std::move(name), std::move(valuation), std::move(basket)};
}

std::pair<Kid, Basket> visitHouse(const Kid& kid, const Basket& offered, Coin coin) {
    if (swaps(kid.stanceOn(offered), stanceOf(houseVerdict), coin)) {
        return {kid.holding(offered), kid.basket()};
    }
    return {kid, offered};
}

std::pair<Kid, Kid> meetFriend(const Kid& a, const Kid& b, Coin coin) {
    if (swaps(a.stanceOn(b.basket()), b.stanceOn(a.basket()), coin)) {
        return {a.holding(b.basket()), b.holding(a.basket())};
    }
    return {a, b};
}

} // namespace playbench
