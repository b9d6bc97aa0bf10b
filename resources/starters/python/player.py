"""A Tower Nim player. Change choose(); the rest talks to the referee."""

import os
import sys
import traceback


def choose(piles: list[int]) -> int:
    """Return how many sticks to take, from 1 to piles[0]. The top pile comes first."""
    return 1


def main() -> None:
    if os.environ.get("PLAYBENCH_GAME", "tower") != "tower":
        sys.exit("This player is written for Tower Nim, and cannot play another game.")
    # Standard output is for answers only. To debug: print(piles, file=sys.stderr)
    for line in sys.stdin:
        piles = [int(word) for word in line.split()]
        try:
            answer = str(choose(piles))
        except Exception as error:
            # A line that starts with ! forfeits this one game, and the report shows it.
            place = traceback.extract_tb(error.__traceback__)[-1]
            answer = f"! {error!r} at line {place.lineno}"
        print(answer, flush=True)


if __name__ == "__main__":
    main()
