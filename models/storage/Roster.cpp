#include "models/storage/Roster.h"

#include "models/storage/Csv.h"

namespace playbench {

void writeRoster(OutputFile& file, const Town& town, const Holdings& holdings) {
    file.write(csvRow({"role", "name", "basket", "preference"}));
    for (std::size_t kid = 0; kid < town.kidCount(); ++kid) {
        file.write(csvRow({"kid", town.kidName(kid), town.basket(holdings.kids[kid]).toString(),
                           town.preferenceOf(kid).name}));
    }
    for (std::size_t house = 0; house < town.houseCount(); ++house) {
        file.write(csvRow(
            {"house", town.houseName(house), town.basket(holdings.houses[house]).toString(), ""}));
    }
}

} // namespace playbench
