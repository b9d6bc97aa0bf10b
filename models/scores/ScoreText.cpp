#include "models/scores/ScoreText.h"

#include <QLocale>
#include <QObject>

#include <cmath>

namespace playbench {

QStringList figuresOf(const BalloonScore& game) {
    return {QString::number(game.score), accuracyText(game)};
}

QStringList figuresOf(const MemoryScore& game) {
    return {QString::number(game.turns)};
}

QStringList figureTitlesOf(const BalloonScore& /*game*/) {
    return {QObject::tr("Score"), QObject::tr("Accuracy")};
}

QStringList figureTitlesOf(const MemoryScore& /*game*/) {
    return {QObject::tr("Turns")};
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

} // namespace playbench
