#pragma once

#include "rules/town/Swap.h"

#include <functional>
#include <string>
#include <utility>

namespace playbench {

/// A kid's way of comparing baskets. It returns whether the offered basket is Better, Worse, Equal
/// or Incomparable to the held one.
using Valuation = std::function<Verdict(const Basket& offered, const Basket& held)>;

/// A child who holds one basket of fruit, and has a way of judging others against it.
class Kid {
public:
    /// Throws std::invalid_argument for an empty valuation.
    Kid(std::string name, Valuation valuation, Basket basket);

    const std::string& name() const { return m_name; }
    const Valuation& valuation() const { return m_valuation; }
    const Basket& basket() const { return m_basket; }

    /// Returns how willing the kid is to swap its basket for `offered`.
    Stance stanceOn(const Basket& offered) const {
        return stanceOf(m_valuation(offered, m_basket));
    }

    /// Returns a copy of this kid that holds `basket`.
    Kid holding(Basket basket) const { return {m_name, m_valuation, std::move(basket)}; }

private:
    std::string m_name;
    Valuation m_valuation;
    Basket m_basket;
};

Kid makeKid(std::string name, Valuation valuation, Basket basket);
inline const std::string& getName(const Kid& kid) {
    return kid.name();
}
inline const Valuation& getValuation(const Kid& kid) {
    return kid.valuation();
}
inline const Basket& getBasket(const Kid& kid) {
    return kid.basket();
}

/// Lets a kid swap baskets at a house. Returns the kid afterwards, and the basket left at the
/// house.
std::pair<Kid, Basket> visitHouse(const Kid& kid, const Basket& offered, Coin coin);

/// Lets two kids swap baskets if both agree. Returns both kids afterwards, in the order given.
std::pair<Kid, Kid> meetFriend(const Kid& a, const Kid& b, Coin coin);

} // namespace playbench
