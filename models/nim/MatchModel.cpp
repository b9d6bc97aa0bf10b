#include "models/nim/MatchModel.h"

#include "models/engine/nim/Forfeits.h"
#include "models/engine/text/Wording.h"

namespace playbench {

MatchModel::MatchModel(QObject* parent) : QObject(parent) {
    m_thinking.setSingleShot(true);
    m_thinking.setInterval(800);
    connect(&m_thinking, &QTimer::timeout, this, &MatchModel::askOpponent);
}

TowerNim MatchModel::drawTower() {
    Random random(drawSeed());
    TowerNim tower;
    while (tower.isEmpty()) {
        tower = PositionBuilder(5, 9).getPosition(random);
    }
    return tower;
}

void MatchModel::start(MatchSettings settings) {
    auto opponent = settings.opponent
                        ? std::make_unique<Opponent>(*settings.opponent, settings.programs)
                        : nullptr;
    if (opponent) {
        opponent->spec().checkPiles(std::max<std::size_t>(1, settings.tower.getPiles().size()));
        connect(opponent.get(), &Opponent::answered, this, &MatchModel::takeAnswer);
        connect(opponent.get(), &Opponent::failed, this, [this](const QString& message) {
            m_trouble = message;
            emit changed();
        });
    }
    m_opponent = std::move(opponent);
    m_settings = std::move(settings);
    m_history.reset(m_settings.starter,
                    m_opponent ? std::array{tr("You"), qString(m_opponent->spec().name)}
                               : std::array{sideText(Side::Left), sideText(Side::Right)});
    goTo(0);
}

QString MatchModel::status() const {
    if (!m_trouble.isEmpty() && !game().isOver()) {
        return tr("%1 could not start").arg(m_history.nameOf(Side::Right));
    }
    const Side side = game().isOver() ? game().winner() : game().mover();
    if (m_opponent && side == Side::Left) {
        return game().isOver() ? tr("You win!") : tr("Your move");
    }
    return (game().isOver() ? tr("%1 wins") : tr("%1 to move")).arg(m_history.nameOf(side));
}

QString MatchModel::commentary() const {
    if (game().isForfeited()) {
        return tr("%1 forfeits: %2.")
            .arg(m_history.nameOf(Side::Right), qString(toText(game().ending())));
    }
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
    shouldContinue();
}

void MatchModel::goTo(std::size_t moves) {
    m_history.goTo(moves);
    m_tower.show(m_settings.tower, m_settings.starter, m_history.moves());
    shouldContinue();
}

void MatchModel::shouldContinue() {
    m_trouble.clear();
    m_thinking.stop();
    if (m_opponent) {
        m_opponent->withdraw();
    }
    if (!game().isOver() && !awaitsPerson()) {
        m_thinking.start();
    }
    emit changed();
}

void MatchModel::askOpponent() {
    // A stream for each move, so that undoing cannot fish for a luckier reply.
    m_opponent->ask(game().tower(),
                    Random(m_settings.seed, Stream::NimGame, m_history.moves().size()));
}

void MatchModel::takeAnswer(const Answer& answer) {
    if (!answer.fault) {
        return play(answer.take);
    }
    Forfeits evidence;
    evidence.add(answer.fault);
    m_trouble = evidence.report(1).join('\n');
    m_tower.forfeit(answer.fault->reason);
    emit changed();
}

} // namespace playbench
