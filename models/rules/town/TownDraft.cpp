#include "rules/town/TownDraft.h"

#include "rules/text/Text.h"

#include <ranges>

namespace playbench {

TownDraft::TownDraft(const Town& town, const Holdings& holdings) : preferences(town.preferences()) {
    for (std::size_t kid = 0; kid < town.kidCount(); ++kid) {
        kids.push_back(
            {town.kidName(kid), town.basket(holdings.kids[kid]), town.kidPreferences()[kid]});
    }
    for (std::size_t house = 0; house < town.houseCount(); ++house) {
        houses.push_back({town.houseName(house), town.basket(holdings.houses[house])});
    }
}

TownDraft::Row& TownDraft::addRow(TownRole role) {
    const auto index = static_cast<std::uint32_t>(rows(role).size());
    const auto preference = static_cast<PreferenceId>(index % builtInPreferences().size());
    return rows(role).emplace_back(Row{usualName({role, index}), makeOrangeBasket(5), preference});
}

void TownDraft::removeRows(TownRole role, std::span<const std::size_t> indexes) {
    std::vector<Row>& all = rows(role);
    std::vector<bool> goes(all.size());
    for (const std::size_t index : indexes) {
        goes.at(index) = true;
    }
    std::vector<Row> kept;
    for (std::size_t index = 0; index < all.size(); ++index) {
        if (!goes[index]) {
            kept.push_back(std::move(all[index]));
        }
    }
    all = std::move(kept);
}

PreferenceId TownDraft::addOrReplacePreference(Preference scripted) {
    auto place = std::ranges::find(preferences, scripted.name, &Preference::name);
    if (place == preferences.end() || !place->isScripted()) {
        checkNameIsFree(preferences, scripted.name);
        place = preferences.emplace(place);
    }
    *place = std::move(scripted);
    return static_cast<PreferenceId>(place - preferences.begin());
}

void TownDraft::removePreference(PreferenceId preference) {
    const auto holders = std::ranges::count(kids, preference, &Row::preference);
    if (holders > 0) {
        throw InputError(inQuotes(preferences.at(preference).name) + " is the preference of " +
                         counted(static_cast<std::uint64_t>(holders), "kid") +
                         ". Give them another one first.");
    }
    if (!preferences.at(preference).isScripted()) {
        throw InputError("A built-in preference cannot be removed.");
    }
    preferences.erase(preferences.begin() + preference);
    for (Row& kid : kids) {
        kid.preference -= kid.preference > preference ? 1 : 0;
    }
}

Town TownDraft::build() const {
    if (kids.empty()) {
        throw InputError("A town needs at least one kid.");
    }
    Town town;
    for (const Preference& own : preferences | std::views::drop(builtInPreferences().size())) {
        town.addPreference(own);
    }
    for (const Row& kid : kids) {
        town.addKid(kid.name, kid.preference, kid.basket);
    }
    for (const Row& house : houses) {
        town.addHouse(house.name, house.basket);
    }
    return town;
}

} // namespace playbench
