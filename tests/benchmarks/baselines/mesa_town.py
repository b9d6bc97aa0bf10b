"""The Halloween town as a user of Mesa 3 would write it.

    python mesa_town.py KIDS ROUNDS

Prints one JSON object, whose `rate` is encounters a second. Making the town is not timed.
"""

# Mesa is optional, so the type checker cannot count on finding it.
# mypy: disable-error-code=import, allow-subclassing-any

import json
import sys
import time
from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple, Optional

import mesa


class Verdict(Enum):
    BETTER = auto()
    WORSE = auto()
    EQUAL = auto()
    INCOMPARABLE = auto()


# Plain names, since looking a member up on its Enum would slow the model unfairly.
BETTER, WORSE = Verdict.BETTER, Verdict.WORSE
EQUAL, INCOMPARABLE = Verdict.EQUAL, Verdict.INCOMPARABLE
COLOURS = ("red", "green", "yellow", "golden")
PRIMES = {2, 3, 5, 7, 11, 13, 17, 19}
MOST_FRUIT = 20


class Basket(NamedTuple):
    fruit: int
    colour: Optional[str]  # None for oranges


def rank(offered: int, held: int) -> Verdict:
    return EQUAL if offered == held else BETTER if offered > held else WORSE


def same_fruit(offered: Basket, held: Basket) -> Verdict:
    alike = (offered.colour is None) == (held.colour is None)
    return rank(offered.fruit, held.fruit) if alike else INCOMPARABLE


def more_fruit(offered: Basket, held: Basket) -> Verdict:
    return rank(offered.fruit, held.fruit)


def apples(offered: Basket, held: Basket) -> Verdict:
    by_kind = rank(offered.colour is not None, held.colour is not None)
    return rank(offered.fruit, held.fruit) if by_kind is EQUAL else by_kind


def golden_primes(offered: Basket, held: Basket) -> Verdict:
    a = 2 if offered.colour == "golden" else int(offered.fruit in PRIMES)
    b = 2 if held.colour == "golden" else int(held.fruit in PRIMES)
    return INCOMPARABLE if a == b == 1 else rank(a, b)


class Kid(mesa.Agent):
    def __init__(self, town: "Town", preference: Callable[[Basket, Basket], Verdict]) -> None:
        super().__init__(town)
        self.preference = preference
        self.basket = town.draw_basket()

    def visit(self) -> None:
        doors = self.model.doors
        door = self.random.randrange(len(doors))
        verdict = self.preference(doors[door], self.basket)
        if verdict is not WORSE and (verdict is not INCOMPARABLE or self.random.random() < 0.5):
            self.basket, doors[door] = doors[door], self.basket
            self.model.swaps += 1

    def meet(self, friend: "Kid") -> None:
        verdicts = (
            self.preference(friend.basket, self.basket),
            friend.preference(self.basket, friend.basket),
        )
        if WORSE not in verdicts and (INCOMPARABLE not in verdicts or self.random.random() < 0.5):
            self.basket, friend.basket = friend.basket, self.basket
            self.model.swaps += 1


class Town(mesa.Model):
    def __init__(self, kids: int) -> None:
        super().__init__(seed=1)
        self.swaps = 0
        self.doors = [self.draw_basket() for _ in range(kids // 4)]
        preferences = (same_fruit, more_fruit, apples, golden_primes)
        self.kids = [Kid(self, preferences[kid % len(preferences)]) for kid in range(kids)]

    def draw_basket(self) -> Basket:
        colour = self.random.choice(COLOURS) if self.random.random() < 0.5 else None
        return Basket(self.random.randint(1, MOST_FRUIT), colour)

    def step(self) -> None:
        self.agents.shuffle_do("visit")
        self.random.shuffle(self.kids)
        for kid, friend in zip(self.kids[::2], self.kids[1::2]):
            kid.meet(friend)


def main() -> None:
    kids, rounds = map(int, sys.argv[1:3])
    town = Town(kids)
    start = time.perf_counter()
    for _ in range(rounds):
        town.step()
    seconds = time.perf_counter() - start
    print(json.dumps({"rate": (kids + kids // 2) * rounds / seconds, "outcome": town.swaps}))


if __name__ == "__main__":
    main()
