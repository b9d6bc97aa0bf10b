#include "models/engine/nim/gauntlet/ExplanationText.h"

#include "models/engine/text/Wording.h"

#include <QObject>

namespace playbench {

QString kindText(GameKind kind, bool isSolved) {
    return QStringList{QObject::tr("won"), QObject::tr("given away"),
                       isSolved ? QObject::tr("lost from the deal") : QObject::tr("lost in play"),
                       QObject::tr("forfeited")}
        .at(static_cast<qsizetype>(kind));
}

QString lossesText(const Explanation& explanation, Side side, bool isSolved) {
    const std::uint64_t losses = explanation.games(otherSide(side), GameKind::Won);
    if (losses == 0) {
        return QObject::tr("no losses");
    }
    QStringList parts;
    for (const GameKind kind : std::span(gameKinds).subspan(1)) {
        const std::uint64_t games = explanation.games(side, kind);
        if (games == losses) {
            return (losses == 1 ? QObject::tr("%1 loss, %2") : QObject::tr("%1 losses, all %2"))
                .arg(countText(losses), kindText(kind, isSolved));
        }
        if (games > 0) {
            parts << countText(games) + ' ' + kindText(kind, isSolved);
        }
    }
    return QObject::tr("%1 losses: %2").arg(countText(losses), parts.join(", "));
}

} // namespace playbench
