// The least work that a gauntlet and a town need: no stack, no referee, no names, no checks.
// It shares no code with Playbench, so that it stays a fixed mark to measure against.
//
//     BareLoop nim PILES MAX_SIZE GAMES
//     BareLoop rotisserie PILES MAX_SIZE GAMES
//     BareLoop search PILES MAX_SIZE
//     BareLoop town KIDS ROUNDS
//
// Prints one JSON object, whose `rate` is games, positions or encounters a second.

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <iostream>
#include <numeric>
#include <string>
#include <unordered_map>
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
    std::chrono::duration<double> setUp{0}; ///< which is not counted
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

// A Rotisserie queue of up to 15 piles of up to 15 sticks is one number, with 4 bits for each pile
// and the front pile lowest.
using Queue = std::uint64_t;

Queue afterMove(Queue queue, int piles, Queue left) {
    return (queue >> 4) | (left << (4 * (piles - 1)));
}

/// The plain memoised search. Gives the most sticks that win, or 0.
int searchQueue(Queue queue, int piles, std::unordered_map<Queue, std::uint8_t>& known) {
    if (const auto found = known.find(queue); found != known.end()) {
        return found->second;
    }
    const int front = static_cast<int>(queue & 15);
    int take = front;
    while (take > 0 && searchQueue(afterMove(queue, piles, front - take),
                                   take == front ? piles - 1 : piles, known) > 0) {
        --take;
    }
    return known[queue] = take;
}

/// Solves every queue that ends in `queue`, with up to `more` piles put in front.
void searchAll(Queue queue, int piles, int more, int maxSize,
               std::unordered_map<Queue, std::uint8_t>& known) {
    searchQueue(queue, piles, known);
    for (int size = 1; more > 0 && size <= maxSize; ++size) {
        searchAll(queue << 4 | size, piles + 1, more - 1, maxSize, known);
    }
}

/// The outcome is the positions that the mover wins.
Work searchRotisserie(int piles, int maxSize) {
    std::unordered_map<Queue, std::uint8_t> known;
    searchAll(0, 0, piles, maxSize, known);
    return {std::ssize(known),
            std::ranges::count_if(known, [](const auto& entry) { return entry.second > 0; })};
}

/// Perfect against random, with the best moves in an array. The outcome is perfect's wins.
Work playRotisserie(int piles, int maxSize, long games) {
    const auto start = std::chrono::steady_clock::now();
    std::unordered_map<Queue, std::uint8_t> known;
    searchAll(0, 0, piles, maxSize, known);
    std::vector<std::uint8_t> best(Queue{1} << (4 * piles));
    for (const auto& [queue, take] : known) {
        best[queue] = std::max<std::uint8_t>(take, 1);
    }
    const auto setUp = std::chrono::steady_clock::now() - start;
    long wins = 0;
    for (long game = 0; game < games; ++game) {
        SplitMix random{SplitMix{static_cast<std::uint64_t>(game)}.next()};
        Queue queue = 0;
        int height = 0;
        for (int pile = 0; pile < piles; ++pile) {
            const Queue size = random.below(maxSize + 1);
            queue |= size << (4 * height);
            height += static_cast<int>(size != 0);
        }
        int randomMoves = static_cast<int>(game & 1);
        for (; height != 0; randomMoves ^= 1) {
            const std::uint32_t front = queue & 15;
            const std::uint32_t left = randomMoves != 0 ? random.below(front) : front - best[queue];
            queue = afterMove(queue, height, left);
            height -= static_cast<int>(left == 0);
        }
        wins += randomMoves;
    }
    return {games, wins, setUp};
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
    const bool isGame = words.size() == 4 && (words[0] == "nim" || words[0] == "rotisserie");
    if (!isGame && (words.size() != 3 || (words[0] != "town" && words[0] != "search"))) {
        std::cerr << "Usage: BareLoop nim|rotisserie PILES MAX_SIZE GAMES | search PILES MAX_SIZE "
                     "| town KIDS ROUNDS\n";
        return 2;
    }
    const int first = std::stoi(words[1]);
    const int second = std::stoi(words[2]);
    const auto start = std::chrono::steady_clock::now();
    const Work work = words[0] == "nim"      ? playNim(first, second, std::stol(words[3]))
                      : isGame               ? playRotisserie(first, second, std::stol(words[3]))
                      : words[0] == "search" ? searchRotisserie(first, second)
                                             : playTown(first, second);
    const std::chrono::duration<double> time =
        std::chrono::steady_clock::now() - start - work.setUp;
    std::cout << "{\"rate\": " << work.items / time.count() << ", \"outcome\": " << work.outcome
              << "}\n";
}
