#pragma once

#include "rules/town/Town.h"

namespace playbench {

/// A town laid out for editing. Nothing is checked until it is built.
struct TownDraft {
    struct Row {
        std::string name;
        Basket basket;
        PreferenceId preference = 0; ///< of no account for a house

        friend bool operator==(const Row&, const Row&) = default;
    };

    /// The town as it stands when these are the holdings.
    TownDraft(const Town& town, const Holdings& holdings);

    std::vector<Row>& rows(TownRole role) { return role == TownRole::Kid ? kids : houses; }

    /// Adds a kid or a house with a usual name, a few oranges and the next built-in preference.
    Row& addRow(TownRole role);
    void removeRows(TownRole role, std::span<const std::size_t> indexes);

    /// Adds a scripted preference, or replaces the script of that name.
    PreferenceId keepPreference(Preference scripted);

    /// Throws InputError while any kid has it.
    void removePreference(PreferenceId preference);

    /// Throws InputError.
    Town build() const;

    std::vector<Preference> preferences;
    std::vector<Row> kids;
    std::vector<Row> houses;
};

} // namespace playbench
