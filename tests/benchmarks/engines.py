"""The commands against their baselines, on one thread and on two, and as the work grows."""

from collections.abc import Callable

from measuring import Workload, fastest, millions, run
from workloads import Bench, encounters_per_round


def gauntlets(bench: Bench) -> None:
    """Perfect against random, in games a second"""
    for piles, size in ((5, 9), (100, 100)):
        bare, one, two, explained = fastest(
            bench.repeats,
            bench.bare_gauntlet(piles, size).own_rate,
            bench.gauntlet(piles, size).rate,
            bench.gauntlet(piles, size, threads=2).rate,
            bench.gauntlet(piles, size, 1, "--explain").rate,
        )
        at = f"({piles}, {size})"
        detail = f"{millions(one)} against {millions(bare)}"
        bench.report.at_least(0.8, f"{at}: one thread / bare loop", one / bare, detail)
        bench.report.at_least(1.8, f"{at}: two threads / one", two / one, millions(two))
        bench.report.at_least(0.6, f"{at}: --explain / plain", explained / one, millions(explained))


def rotisserie(bench: Bench) -> None:
    """Rotisserie Nim: perfect against random, and solving every position of 7 piles of 9"""
    for piles, size in ((5, 9), (7, 9)):
        bare, ours = fastest(
            bench.repeats,
            bench.bare_gauntlet(piles, size, "rotisserie").own_rate,
            bench.gauntlet(piles, size, 1, "--game", "rotisserie").rate,
        )
        detail = f"{millions(ours)} against {millions(bare)}"
        bench.report.at_least(0.8, f"({piles}, {size}): one thread / bare loop", ours / bare, detail)
    plain, solved = run(bench.build / "BareLoop", "search", 7, 9), run(bench.build / "SearchBenchmark")
    if plain.result["outcome"] != solved.result["outcome"]:
        raise SystemExit("bench: the two searches do not agree")
    detail = f"{solved.seconds:.2f} s against {plain.seconds:.2f} s"
    bench.report.at_most(1, "solving: time / plain memoised search", solved.seconds / plain.seconds, detail)
    bench.report.at_most(64, "solving: MiB", solved.peak_megabytes, f"the plain search {plain.peak_megabytes:.0f}")
    odds = run(bench.program, "odds", "--game", "rotisserie", "--piles", 7)
    bench.report.note("odds, seconds", odds.seconds, f"{odds.peak_megabytes:.0f} MiB")


def towns(bench: Bench) -> None:
    """Generated towns, in encounters a second"""
    for kids, target in ((1000, 0.7), (100_000, 0.7), (1_000_000, 0.6)):
        bare, rounds = fastest(bench.repeats, bench.bare_town(kids).own_rate, bench.town(kids).rate)
        ours = rounds * encounters_per_round(kids)
        detail = f"{millions(ours)} against {millions(bare)}"
        bench.report.at_least(target, f"{kids:,} kids: halloween / bare loop", ours / bare, detail)
        if bench.mesa_python:
            mesa = bench.mesa_town(kids).own_rate()
            bench.report.note(f"{kids:,} kids: halloween / Mesa", ours / mesa, millions(mesa))
    flags = ("halloween", "--kids", 100_000, "--rounds", 100)
    plain, best = fastest(5 * bench.repeats, lambda: 1 / bench.command(*flags).seconds, lambda: 1 / bench.command(*flags, "--best").seconds)
    bench.report.at_most(1.2, "100,000 kids for 100 rounds: time with --best / without", plain / best, f"{1 / plain:.2f} s without")
    if not bench.mesa_python:
        print("  Mesa was not measured: see --mesa.")


def scripts(bench: Bench) -> None:
    """The same town file with built-in preferences, and with their JavaScript twins"""
    for kids in (1000, 100_000):
        twins = [bench.town(kids, bench.town_file(kids, scripted)) for scripted in (False, True)]
        if len({town.start(10).result["swaps"] for town in twins}) != 1:
            raise SystemExit("bench: the scripted town does not swap as the built-in one does")
        built_in, scripted = fastest(bench.repeats, *(town.rate for town in twins))
        detail = millions(scripted * encounters_per_round(kids))
        what = f"{kids:,} kids: JavaScript / built-in"
        bench.report.at_least(0.8, what, scripted / built_in, detail)


def sweeps(bench: Bench) -> None:
    """A sweep over the number of houses, in towns of 1,000 kids"""
    one, two = fastest(bench.repeats, bench.sweep(threads=1).rate, bench.sweep(threads=2).rate)
    bench.report.at_least(1.8, "two threads / one", two / one)


def growth(bench: Bench) -> None:
    """The time that ten times the work takes"""
    _longer(bench, "games", bench.gauntlet(5, 9))
    _longer(bench, "rounds", bench.town(1000))
    _larger(
        bench,
        "piles",
        (100, 1000, 10_000, 100_000, 1_000_000),
        lambda piles: (bench.gauntlet(piles, 9), bench.bare_gauntlet(piles, 9)),
    )
    _larger(
        bench,
        "kids",
        (1000, 10_000, 100_000, 1_000_000),
        lambda kids: (bench.town(kids), bench.bare_town(kids)),
    )


def _longer(bench: Bench, items: str, work: Workload) -> None:
    short = work.measure()
    long = work.start(10 * work.items)
    bench.report.at_most(12, f"{items}: time", long.seconds / short.seconds)
    memory = long.peak_megabytes / short.peak_megabytes
    bench.report.at_most(1.05, f"{items}: memory", memory, f"{long.peak_megabytes:.0f} MB")


def _larger(
    bench: Bench,
    unit: str,
    sizes: tuple[int, ...],
    workloads: Callable[[int], tuple[Workload, Workload]],
) -> None:
    """Times one game or round at each size, and takes out what the bare loop loses to the cache."""
    rates = [
        fastest(bench.repeats, ours.rate, bare.rate) for ours, bare in map(workloads, sizes)
    ]
    for size, (ours, bare), (ours_larger, bare_larger) in zip(sizes, rates, rates[1:]):
        factor, bare_factor = ours / ours_larger, bare / bare_larger
        bench.report.at_most(
            12,
            f"{size:,} to {10 * size:,} {unit}: time, beyond the cache",
            factor / max(1, bare_factor / 10),
            f"{factor:.1f} in all; the bare loop {bare_factor:.1f}",
        )
