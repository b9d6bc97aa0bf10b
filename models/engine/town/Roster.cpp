#include "models/engine/town/Roster.h"

#include "models/engine/formats/Csv.h"
#include "models/engine/formats/CsvReader.h"
#include "models/engine/formats/TextFile.h"
#include "rules/baskets/BasketText.h"
#include "rules/text/Text.h"

namespace playbench {
namespace {

constexpr std::size_t noColumn = std::string::npos;

struct RosterHeader {
    CsvReader reader; ///< positioned at the header row
    std::vector<std::string> titles;

    std::size_t column(std::string_view title) const {
        const auto found = std::ranges::find(titles, title);
        return found == titles.end() ? noColumn : static_cast<std::size_t>(found - titles.begin());
    }
};

std::vector<std::string> titlesOf(const CsvReader& reader) {
    std::vector<std::string> titles;
    std::ranges::transform(reader.cells(), std::back_inserter(titles), lowerCase);
    return titles;
}

std::optional<RosterHeader> findHeader(std::string_view text) {
    const auto found = findHeaderRow(text, [](const CsvReader& reader) {
        const RosterHeader header{reader, titlesOf(reader)};
        return header.column("name") != noColumn && header.column("basket") != noColumn;
    });
    return found ? std::optional(RosterHeader{*found, titlesOf(*found)}) : std::nullopt;
}

void checkTitles(const RosterHeader& header) {
    for (const std::string title : {"role", "name", "basket", "preference"}) {
        if (std::ranges::count(header.titles, title) > 1) {
            throw InputError("Two columns are called " + inQuotes(title) + ". Keep one.");
        }
    }
}

TownRole parseRole(std::string_view text) {
    const std::string role = lowerCase(text);
    if (role != "kid" && role != "house") {
        throw InputError("The role is kid or house, not " +
                         (role.empty() ? "empty" : inQuotes(text)) + "." +
                         didYouMean(role, std::vector<std::string>{"kid", "house"}));
    }
    return role == "kid" ? TownRole::Kid : TownRole::House;
}

/// Calls `add` with the role and the content of each row under the header.
template <typename Add>
void readRows(RosterHeader header, std::span<const Preference> preferences, Add add) {
    CsvReader& reader = header.reader;
    const std::vector<std::string> headerCells = reader.cells();
    const std::size_t roles = header.column("role");
    const std::size_t names = header.column("name");
    const std::size_t baskets = header.column("basket");
    const std::size_t preferenceColumn = header.column("preference");
    const auto readRow = [&] {
        if (reader.cells().size() > header.titles.size()) {
            throw InputError("There are " + counted(reader.cells().size(), "cell") + " under " +
                             counted(header.titles.size(), "heading") +
                             ". Put a name with a comma in double quotes.");
        }
        const TownRole role = roles == noColumn ? TownRole::Kid : parseRole(reader.cell(roles));
        TownDraft::Row row{std::string(checkName(reader.cell(names))),
                           parseBasket(reader.cell(baskets))};
        if (role == TownRole::Kid && preferenceColumn == noColumn) {
            throw InputError("A kid needs a preference, but no column is called 'preference'.");
        }
        if (role == TownRole::Kid) {
            row.preference = findPreference(preferences, reader.cell(preferenceColumn));
        }
        add(role, std::move(row));
    };
    withLineNumberInErrors(reader, [&] {
        checkTitles(header);
        while (reader.next()) {
            // Two rosters joined end to end have the header twice.
            if (reader.cells() != headerCells) {
                readRow();
            }
        }
    });
}

} // namespace

void writeRoster(OutputFile& file, const Town& town, const Holdings& holdings) {
    BoundedWriter writer(file);
    writer.write(csvRow({"role", "name", "basket", "preference"}));
    for (std::size_t kid = 0; kid < town.kidCount(); ++kid) {
        writer.write(csvRow({"kid", town.kidName(kid), town.basket(holdings.kids[kid]).toString(),
                             town.preferenceOf(kid).name}));
    }
    for (std::size_t house = 0; house < town.houseCount(); ++house) {
        writer.write(csvRow(
            {"house", town.houseName(house), town.basket(holdings.houses[house]).toString(), ""}));
    }
}

Town readRoster(std::string_view text, std::span<const Preference> scripts,
                const Heartbeat& heartbeat) {
    const std::optional<RosterHeader> header = findHeader(text);
    if (!header) {
        const std::string_view firstLine = text.substr(0, text.find_first_of("\r\n"));
        throw InputError((text.empty()
                              ? "It is empty."
                              : "No row names the columns 'name' and 'basket'; line 1 is " +
                                    inQuotes(firstLine) + ".") +
                         " A roster begins with role,name,basket,preference.");
    }
    Town town;
    for (const Preference& script : scripts) {
        town.addPreference(script);
    }
    readRows(*header, town.preferences(), [&](TownRole role, const TownDraft::Row& row) {
        heartbeat();
        if (role == TownRole::Kid) {
            town.addKid(row.name, row.preference, row.basket);
        } else {
            town.addHouse(row.name, row.basket);
        }
    });
    if (town.kidCount() == 0) {
        throw InputError("It lists no kids. A town needs at least one.");
    }
    return town;
}

void setRosterCell(TownDraft::Row& row, RosterColumn column, std::string_view text,
                   std::span<const Preference> preferences) {
    switch (column) {
    case RosterColumn::Name:
        row.name = checkName(text);
        break;
    case RosterColumn::Basket:
        row.basket = parseBasket(text);
        break;
    case RosterColumn::Preference:
        row.preference = findPreference(preferences, text);
        break;
    }
}

void pasteRoster(TownDraft& draft, std::string_view text, Resident firstRow,
                 RosterColumn firstColumn) {
    if (const std::optional<RosterHeader> header = findHeader(text)) {
        return readRows(*header, draft.preferences, [&](TownRole role, TownDraft::Row row) {
            draft.rows(role).push_back(std::move(row));
        });
    }
    // Spreadsheets copy with tabs. Lines from a text file have commas, but so may a lone name.
    CsvReader reader(text, '\t');
    if (CsvReader commas(text, ','); text.find('\t') == std::string_view::npos && commas.next() &&
                                     commas.cell(1).find_first_of("0123456789") == 0) {
        reader = CsvReader(text, ',');
    }
    std::vector<TownDraft::Row>& rows = draft.rows(firstRow.role);
    const std::size_t columns = firstRow.isKid() ? 3 : 2;
    std::size_t index = firstRow.index;
    withLineNumberInErrors(reader, [&] {
        for (; reader.next(); ++index) {
            // A blank cell leaves its row as it is, so that those below stay in line.
            index = std::min(index + reader.blankRowsBefore(), std::max(index, rows.size()));
            auto column = static_cast<std::size_t>(firstColumn);
            if (column + reader.cells().size() > columns) {
                throw InputError(
                    inQuotes(reader.cells().back()) + " falls outside the columns " +
                    (firstRow.isKid() ? "name, basket, preference." : "name, basket."));
            }
            TownDraft::Row& row = index < rows.size() ? rows[index] : draft.addRow(firstRow.role);
            for (const std::string& cell : reader.cells()) {
                setRosterCell(row, static_cast<RosterColumn>(column++), cell, draft.preferences);
            }
        }
    });
    if (index == firstRow.index) {
        throw InputError("There is nothing to paste. Copy some cells from a spreadsheet first.");
    }
}

} // namespace playbench
