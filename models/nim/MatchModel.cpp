#include "models/nim/MatchModel.h"

#include "models/runs/Wording.h"

namespace playbench {

MatchModel::MatchModel(QObject* parent) : QObject(parent) {
    m_thinking.setSingleShot(true);
    m_thinking.setInterval(800);
    connect(&m_thinking, &QTimer::timeout, this, &MatchModel::moveOpponent);
}

void MatchModel::start(MatchSettings settings) {
    m_opponent =
        settings.opponent ? std::optional(parseBuiltInPlayer(*settings.opponent)) : std::nullopt;
    m_settings = std::move(settings);
    m_history.reset(m_settings.starter,
                    m_opponent ? std::array{tr("You"), qString(toText(*m_opponent))}
                               : std::array{sideText(Side::Left), sideText(Side::Right)});
    goTo(0);
}

QString MatchModel::status() const {
    const Side side = game().isOver() ? game().winner() : game().mover();
    if (m_opponent && side == Side::Left) {
        return game().isOver() ? tr("You win!") : tr("Your move");
    }
    return (game().isOver() ? tr("%1 wins") : tr("%1 to move")).arg(m_history.nameOf(side));
}

QString MatchModel::commentary() const {
    if (m_history.moves().empty()) {
        return tr("Take sticks from the top pile. Whoever takes the last stick wins.");
    }
    const QString name = m_history.nameOf(m_history.moverOf(m_history.moves().size() - 1));
    return game().isOver()
               ? tr("%1 took the last stick.").arg(name)
               : tr("%1 took %2.").arg(name, countText(m_history.moves().back(), "stick"));
}

void MatchModel::take(Sticks count) {
    if (awaitsPerson() && game().tower().allows(count)) {
        play(count);
    }
}

void MatchModel::undo() {
    if (const auto target = undoTarget()) {
        goTo(*target);
    }
}

void MatchModel::redo() {
    if (canRedo()) {
        const std::size_t next = m_history.moves().size() + 1;
        goTo(isPerson(m_history.moverOf(next)) ? next : next + 1);
    }
}

std::optional<std::size_t> MatchModel::undoTarget() const {
    for (std::size_t move = m_history.moves().size(); move-- > 0;) {
        if (isPerson(m_history.moverOf(move))) {
            return move;
        }
    }
    return std::nullopt;
}

void MatchModel::play(Sticks count) {
    m_history.add(count);
    m_tower.play(count);
    carryOn();
}

void MatchModel::goTo(std::size_t moves) {
    m_history.goTo(moves);
    m_tower.show(m_settings.tower, m_settings.starter, m_history.moves());
    carryOn();
}

void MatchModel::carryOn() {
    m_thinking.stop();
    if (!game().isOver() && !awaitsPerson()) {
        m_thinking.start();
    }
    emit changed();
}

void MatchModel::moveOpponent() {
    // A stream for each move, so that undoing cannot fish for a luckier reply.
    Random random(m_settings.seed, Stream::NimGame, m_history.moves().size());
    play(getMove(*m_opponent, {game().tower().view(), Side::Right, random}));
}

} // namespace playbench
