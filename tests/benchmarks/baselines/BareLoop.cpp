// The least work that a gauntlet and a town need: no stack, no referee, no names, no checks.
// It shares no code with Playbench, so that it stays a fixed mark to measure against.
//
//     BareLoop nim PILES MAX_SIZE GAMES
//     BareLoop town KIDS ROUNDS
//
// Prints one JSON object, whose `rate` is games or encounters a second.

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <iostream>
#include <numeric>
#include <string>
#include <vector>

namespace {

struct SplitMix {
    std::uint64_t state;

    std::uint64_t next() {
        std::uint64_t bits = state += 0x9e3779b97f4a7c15;
        bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
        bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
        return bits ^ (bits >> 31);
    }

    std::uint32_t below(std::uint32_t bound) {
        return (static_cast<__uint128_t>(next()) * bound) >> 64;
    }
};

/// Printing the outcome keeps the compiler from skipping the work.
struct Work {
    long items;
    long outcome;
};

/// Perfect against random, with every move played. The outcome is perfect's wins.
Work playNim(int piles, int maxSize, long games) {
    std::vector<std::uint32_t> tower(piles + 1);
    long wins = 0;
    for (long game = 0; game < games; ++game) {
        SplitMix random{SplitMix{static_cast<std::uint64_t>(game)}.next()};
        int height = 0;
        for (int pile = 0; pile < piles; ++pile) {
            tower[height] = random.below(maxSize + 1);
            height += static_cast<int>(tower[height] != 0);
        }
        int randomMoves = static_cast<int>(game & 1);
        for (; height != 0; randomMoves ^= 1) {
            const std::uint32_t top = tower[height - 1];
            std::uint32_t left = 0;
            if (randomMoves != 0) {
                left = random.below(top);
            } else if (top > 1) {
                int larger = height - 2;
                while (larger >= 0 && tower[larger] == 1) {
                    --larger;
                }
                const bool oddSingles = ((height - 2 - larger) & 1) != 0;
                left = static_cast<std::uint32_t>(oddSingles == (larger < 0));
            }
            tower[height - 1] = left;
            height -= static_cast<int>(left == 0);
        }
        wins += randomMoves;
    }
    return {games, wins};
}

/// Shuffled visits, then shuffled pairs, with verdicts from a table. The outcome is the swaps.
Work playTown(std::uint32_t kids, long rounds) {
    constexpr std::uint32_t kinds = 64;
    constexpr std::size_t verdicts = std::size_t{4} * kinds * kinds;
    SplitMix random{1};
    const auto drawn = [&](std::size_t count, std::uint32_t bound) {
        std::vector<std::uint8_t> values(count);
        std::ranges::generate(values, [&] { return random.below(bound); });
        return values;
    };
    const auto halves = drawn(verdicts, 3); // the chance of agreeing to a swap
    auto held = drawn(kids, kinds);
    auto doors = drawn(kids / 4, kinds);
    std::vector<std::uint32_t> order(kids);
    std::iota(order.begin(), order.end(), 0U);

    const auto shuffle = [&] {
        for (std::uint32_t left = kids; left > 1; --left) {
            std::swap(order[left - 1], order[random.below(left)]);
        }
    };
    const auto keenness = [&](std::uint32_t kid, std::uint8_t offer) {
        return halves[((kid & 3) * kinds + offer) * kinds + held[kid]];
    };
    long swaps = 0;
    const auto trade = [&](std::uint8_t& a, std::uint8_t& b, unsigned chance) {
        const bool agreed = (random.next() >> 63) < chance;
        const std::uint8_t difference = (a ^ b) & -static_cast<std::uint8_t>(agreed);
        a ^= difference;
        b ^= difference;
        swaps += static_cast<long>(agreed);
    };

    for (long round = 0; round < rounds; ++round) {
        shuffle();
        for (const std::uint32_t kid : order) {
            std::uint8_t& door = doors[random.below(doors.size())];
            trade(held[kid], door, keenness(kid, door));
        }
        shuffle();
        for (std::uint32_t pair = 0; pair + 1 < kids; pair += 2) {
            const std::uint32_t a = order[pair];
            const std::uint32_t b = order[pair + 1];
            trade(held[a], held[b], std::min(keenness(a, held[b]), keenness(b, held[a])));
        }
    }
    return {(kids + kids / 2) * rounds, swaps};
}

} // namespace

int main(int argc, char** argv) {
    const std::vector<std::string> words(argv + 1, argv + argc);
    const bool isNim = words.size() == 4 && words[0] == "nim";
    if (!isNim && (words.size() != 3 || words[0] != "town")) {
        std::cerr << "Usage: BareLoop nim PILES MAX_SIZE GAMES | BareLoop town KIDS ROUNDS\n";
        return 2;
    }
    const auto start = std::chrono::steady_clock::now();
    const Work work = isNim ? playNim(std::stoi(words[1]), std::stoi(words[2]), std::stol(words[3]))
                            : playTown(std::stoi(words[1]), std::stol(words[2]));
    const std::chrono::duration<double> time = std::chrono::steady_clock::now() - start;
    std::cout << "{\"rate\": " << work.items / time.count() << ", \"outcome\": " << work.outcome
              << "}\n";
}
