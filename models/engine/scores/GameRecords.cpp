#include "models/engine/scores/GameRecords.h"

#include "models/engine/formats/Csv.h"
#include "rules/cards/MemoryGame.h"

#include <cmath>

namespace playbench {
namespace {

CsvCell momentCell(const QDateTime& moment) {
    return moment.toUTC().toString(Qt::ISODate);
}

CsvCell countCell(int count) {
    return static_cast<std::uint64_t>(count);
}

} // namespace

std::string scoresCsv(const std::vector<BalloonScore>& scores) {
    std::string csv = csvRow({"finished", "score", "presses"});
    for (const BalloonScore& game : scores) {
        csv += csvRow({momentCell(game.finished), countCell(game.score), countCell(game.presses)});
    }
    return csv;
}

std::string scoresCsv(const std::vector<MemoryScore>& scores) {
    std::string csv = csvRow({"finished", "pairs", "turns", "par", "turns_on_seen_cards", "seed"});
    for (const MemoryScore& game : scores) {
        const double par = memoryPar(static_cast<std::size_t>(game.pairs));
        csv += csvRow({momentCell(game.finished), countCell(game.pairs), countCell(game.turns),
                       std::round(100 * par) / 100, countCell(game.turnsOnSeenCards), game.seed});
    }
    return csv;
}

} // namespace playbench
