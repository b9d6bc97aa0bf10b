#pragma once

#include <array>
#include <cstdint>

namespace playbench::test {

struct KnownOdds {
    const char* left;
    const char* right;
    std::uint64_t piles;
    std::uint64_t maxSize;
    double leftWinRate;
};

/// Exact rates, worked out independently of this program.
inline constexpr auto knownOdds = std::to_array<KnownOdds>({
    {"perfect", "random", 1, 9, 0.808551587},    {"perfect", "random", 5, 1, 0.500000000},
    {"perfect", "random", 5, 2, 0.799061214},    {"perfect", "random", 5, 9, 0.995884915},
    {"perfect", "random", 10, 3, 0.984101842},   {"perfect", "random", 30, 2, 0.997893640},
    {"random", "random", 1, 9, 0.500000000},     {"random", "random", 5, 1, 0.500000000},
    {"random", "random", 5, 2, 0.500000000},     {"random", "random", 5, 9, 0.500000000},
    {"random", "random", 10, 3, 0.500000000},    {"random", "random", 30, 2, 0.500000000},
    {"take-all", "random", 1, 9, 0.808551587},   {"take-all", "random", 5, 1, 0.500000000},
    {"take-all", "random", 5, 2, 0.571437757},   {"take-all", "random", 5, 9, 0.760897424},
    {"take-all", "random", 10, 3, 0.620689637},  {"take-all", "random", 30, 2, 0.571428571},
    {"take-one", "random", 1, 9, 0.386273424},   {"take-one", "random", 5, 1, 0.500000000},
    {"take-one", "random", 5, 2, 0.400012860},   {"take-one", "random", 5, 9, 0.381929877},
    {"take-one", "random", 10, 3, 0.409090909},  {"take-one", "random", 30, 2, 0.400000000},
    {"leave-one", "random", 1, 9, 0.808551587},  {"leave-one", "random", 5, 1, 0.500000000},
    {"leave-one", "random", 5, 2, 0.697980967},  {"leave-one", "random", 5, 9, 0.961275731},
    {"leave-one", "random", 10, 3, 0.807015631}, {"leave-one", "random", 30, 2, 0.700000000},
    {"perfect", "perfect", 1, 9, 0.500000000},   {"perfect", "perfect", 5, 1, 0.500000000},
    {"perfect", "perfect", 5, 2, 0.500000000},   {"perfect", "perfect", 5, 9, 0.500000000},
    {"perfect", "perfect", 10, 3, 0.500000000},  {"perfect", "perfect", 30, 2, 0.500000000},
    {"perfect", "take-all", 1, 9, 0.500000000},  {"perfect", "take-all", 5, 1, 0.500000000},
    {"perfect", "take-all", 5, 2, 0.796296296},  {"perfect", "take-all", 5, 9, 0.989600000},
    {"perfect", "take-all", 10, 3, 0.984909058}, {"perfect", "take-all", 30, 2, 0.999108033},
});

/// The same for Rotisserie Nim.
// NOLINTBEGIN(modernize-use-std-numbers): one rate happens to be near the logarithm of 2
inline constexpr auto knownRotisserieOdds = std::to_array<KnownOdds>({
    {"perfect", "random", 2, 9, 0.890855159},   {"perfect", "random", 4, 5, 0.894640476},
    {"perfect", "random", 5, 9, 0.968835705},   {"perfect", "random", 8, 2, 0.740245389},
    {"random", "random", 2, 9, 0.500000000},    {"random", "random", 4, 5, 0.500000000},
    {"random", "random", 5, 9, 0.500000000},    {"random", "random", 8, 2, 0.500000000},
    {"take-all", "random", 2, 9, 0.693982639},  {"take-all", "random", 4, 5, 0.595530586},
    {"take-all", "random", 5, 9, 0.633017842},  {"take-all", "random", 8, 2, 0.515546411},
    {"take-one", "random", 2, 9, 0.389938236},  {"take-one", "random", 4, 5, 0.425603014},
    {"take-one", "random", 5, 9, 0.413486082},  {"take-one", "random", 8, 2, 0.499695168},
    {"leave-one", "random", 2, 9, 0.727370646}, {"leave-one", "random", 4, 5, 0.649680534},
    {"leave-one", "random", 5, 9, 0.591439038}, {"leave-one", "random", 8, 2, 0.541157026},
    {"perfect", "take-all", 2, 9, 0.860000000}, {"perfect", "take-all", 4, 5, 0.847993827},
    {"perfect", "take-all", 5, 9, 0.927560000}, {"perfect", "take-all", 8, 2, 0.740207285},
});
// NOLINTEND(modernize-use-std-numbers)

} // namespace playbench::test
