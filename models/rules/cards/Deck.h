#pragma once

#include "rules/cards/ForneymonCard.h"
#include "rules/random/Random.h"
#include "rules/text/WholeNumber.h"

#include <array>
#include <string_view>
#include <vector>

namespace playbench {

using Deck = std::vector<FlippingForneymonCard>;

inline constexpr Range pairsRange{"The number of pairs", 2, 26};

inline constexpr auto deckSpecies =
    std::to_array<std::string_view>({"Burnymon", "Dampymon", "Leafymon", "Zappymon", "Rockymon",
                                     "Frostymon", "Gustymon", "Spookymon"});
inline constexpr std::array<std::string_view, 6> deckNames{"Alfie", "Bo",    "Coco",
                                                           "Dot",   "Ember", "Fig"};

/// Returns shuffled pairs of face-down cards. With three pairs or more, some species has two names
/// and some name has two species, because telling those apart is the point of `match`.
Deck dealDeck(std::size_t pairs, Seed seed);

/// Returns a face-down card for each Forneymon, in the order given.
Deck deckOf(const std::vector<Forneymon>& forneymon);

} // namespace playbench
