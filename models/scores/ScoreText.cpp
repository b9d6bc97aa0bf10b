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
    if (local.date() == today) {
        return QLocale::c().toString(local, u"HH:mm");
    }
    const bool isThisYear = local.date().year() == today.year();
    return QLocale::c().toString(local, isThisYear ? u"d MMM" : u"MMM yyyy");
}

QString accuracyText(const BalloonScore& game) {
    if (game.presses == 0) {
        return "–";
    }
    return QString::number(std::lround(100.0 * game.score / game.presses)) + '%';
}

} // namespace playbench
