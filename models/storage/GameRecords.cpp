#include "models/storage/GameRecords.h"

#include "models/storage/Csv.h"
#include "rules/cards/MemoryGame.h"

#include <QLocale>
#include <QObject>

#include <cmath>

namespace playbench {
namespace {

CsvCell momentCell(const QDateTime& moment) {
    return moment.toUTC().toString(Qt::ISODate).toStdString();
}

CsvCell countCell(int count) {
    return static_cast<std::uint64_t>(count);
}

} // namespace

QStringList BalloonScore::figureTitles() {
    return {QObject::tr("Score"), QObject::tr("Accuracy")};
}

QStringList BalloonScore::figures() const {
    return {QString::number(score), accuracyText(*this)};
}

QStringList MemoryScore::figureTitles() {
    return {QObject::tr("Turns")};
}

QStringList MemoryScore::figures() const {
    return {QString::number(turns)};
}

QString whenText(const QDateTime& moment, QDate today) {
    const QDateTime local = moment.toLocalTime();
    return QLocale::c().toString(local, local.date() == today                 ? u"HH:mm"
                                        : local.date().year() == today.year() ? u"d MMM"
                                                                              : u"MMM yyyy");
}

QString accuracyText(const BalloonScore& game) {
    if (game.presses == 0) {
        return "–";
    }
    return QString::number(std::lround(100.0 * game.score / game.presses)) + '%';
}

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
