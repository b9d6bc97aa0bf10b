#pragma once

#include "rules/town/Town.h"

namespace playbench {

/// An editable copy of a town. It is not validated until build() is called.
struct TownDraft {
    /// One kid or one house.
    struct Row {
        std::string name;
        Basket basket;
        PreferenceId preference = 0; ///< ignored for a house

        friend bool operator==(const Row&, const Row&) = default;
    };

    /// Copies `town`, giving each kid and house the basket that it has in `holdings`.
    TownDraft(const Town& town, const Holdings& holdings);

    std::vector<Row>& rows(TownRole role) { return role == TownRole::Kid ? kids : houses; }

    /// Adds a kid or a house with a default name, a few oranges and the next built-in preference.
    Row& addRow(TownRole role);
    void removeRows(TownRole role, std::span<const std::size_t> indexes);

    /// Adds a scripted preference, or replaces the one with the same name, and returns its id.
    PreferenceId addOrReplacePreference(Preference scripted);

    /// Removes a scripted preference. Throws InputError if it is built in, or any kid has it.
    void removePreference(PreferenceId preference);

    /// Builds the Town. Throws InputError if the draft is not valid.
    Town build() const;

    std::vector<Preference> preferences;
    std::vector<Row> kids;
    std::vector<Row> houses;
};

} // namespace playbench
