#include "rules/cards/Deck.h"

#include <algorithm>

namespace playbench {

Deck dealDeck(std::size_t pairs, Seed seed) {
    pairsRange.check(pairs);
    Random random(seed, Stream::MemoryDeal);
    auto species = deckSpecies;
    auto names = deckNames;
    random.shuffle<std::string_view>(species);
    random.shuffle<std::string_view>(names);

    // Each Forneymon shares its species or its name with the one before. Every lap through the
    // species starts two names later, so no Forneymon comes twice.
    Deck deck;
    for (std::size_t pair = 0; pair < pairs; ++pair) {
        const std::size_t lap = pair / (2 * species.size());
        const std::size_t step = pair % (2 * species.size());
        const auto forneymon = std::make_shared<const Forneymon>(
            std::string(species.at(step / 2)),
            std::string(names.at(((step + 1) / 2 + 2 * lap) % names.size())));
        deck.insert(deck.end(), 2, FlippingForneymonCard(forneymon, true));
    }
    random.shuffle<FlippingForneymonCard>(deck);
    return deck;
}

Deck deckOf(const std::vector<Forneymon>& forneymon) {
    Deck deck;
    for (const Forneymon& each : forneymon) {
        deck.emplace_back(std::make_shared<const Forneymon>(each), true);
    }
    return deck;
}

} // namespace playbench
