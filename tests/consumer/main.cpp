#include <rules/baskets/BasketText.h>
#include <rules/nim/Strategy.h>

#include <iostream>

int main() {
    using namespace playbench;
    const TowerNim tower = parseTower("7 1 3");
    std::cout << "Take " << bestTake(tower.view()) << '\n';
    std::cout << toText(compare(makeOrangeBasket(5), parseBasket("7 green apples"))) << '\n';
}
