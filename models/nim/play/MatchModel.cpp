#include "models/nim/play/MatchModel.h"

#include "models/engine/nim/Forfeits.h"
#include "models/engine/text/Wording.h"

namespace playbench {

MatchModel::MatchModel() {
    m_thinkingTimer.setSingleShot(true);
    m_thinkingTimer.setInterval(800);
    connect(&m_thinkingTimer, &QTimer::timeout, this, &MatchModel::askOpponent);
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
    settings.programs.game = &settings.tower.rules();
    auto opponent = settings.opponent
                        ? std::make_unique<Opponent>(*settings.opponent, settings.programs)
                        : nullptr;
    if (opponent) {
        if (const std::vector<Sticks> piles = pilesTopFirst(settings.tower.view());
            !piles.empty()) {
            opponent->spec().checkCanPlay({piles.size(),
                                           static_cast<std::uint64_t>(std::ranges::max(piles)),
                                           settings.tower.rules()});
        }
        connect(opponent.get(), &Opponent::answered, this, &MatchModel::takeAnswer);
        connect(opponent.get(), &Opponent::failed, this, [this](const QString& message) {
            m_problems = message;
            emit changed();
        });
    }
    const bool isRematch = settings.opponent == m_settings.opponent &&
                           settings.programs.game == m_settings.programs.game;
    m_earlierWins = isRematch ? score() : std::array<std::uint64_t, 2>{};
    m_opponent = std::move(opponent);
    m_settings = std::move(settings);
    if (m_opponent && m_settings.opponentName.isEmpty()) {
        m_settings.opponentName = m_opponent->spec().name;
    }
    m_history.reset(m_settings.starter,
                    m_opponent ? std::array{tr("You"), m_settings.opponentName}
                               : std::array{sideText(Side::Left), sideText(Side::Right)});
    goTo(0);
}

Character MatchModel::character(Side side) const {
    QString face = "person-1";
    if (side == Side::Right) {
        face = m_opponent ? faceOf(m_opponent->spec().builtIn) : "person-2";
    }
    return {m_history.nameOf(side), face, static_cast<int>(indexOf(side))};
}

std::array<std::uint64_t, 2> MatchModel::score() const {
    std::array wins = m_earlierWins;
    if (m_winner) {
        ++wins.at(indexOf(*m_winner));
    }
    return wins;
}

std::vector<Blunder> MatchModel::blunders() const {
    std::vector<Blunder> found =
        findBlunders(m_settings.tower, m_settings.starter, m_history.moves());
    std::erase_if(found, [this](const Blunder& blunder) { return !isPerson(blunder.move.side); });
    return found;
}

ResultText MatchModel::result() const {
    constexpr std::size_t mostListed = 3;
    const std::vector<Blunder> all = blunders();
    ResultText text{.title = status()};
    if (!all.empty()) {
        QString pattern = tr("The game had %1.");
        if (m_opponent) {
            pattern = m_winner == Side::Left ? tr("You made %1, but got the win back.")
                                             : tr("You made %1.");
        }
        text.subtitle = pattern.arg(countText(all.size(), "blunder"));
    } else if (m_settings.tower.isSolved()) {
        text.subtitle = m_opponent && m_winner == Side::Right
                            ? tr("You made no blunder: the %1 was lost from the deal.")
                                  .arg(qString(m_settings.tower.rules().noun))
                            : tr("Not one blunder.");
    }
    for (const Blunder& blunder : std::span(all).last(std::min(all.size(), mostListed))) {
        text.lines << tr("Move %1: %2 %3.")
                          .arg(countText(blunder.index + 1), m_history.nameOf(blunder.move.side),
                               mistakeText(blunder.move));
    }
    return text;
}

Caption MatchModel::caption() const {
    if (m_reviewed) {
        return blunderCaption(m_tower,
                              {m_history.nameOf(Side::Left), m_history.nameOf(Side::Right)});
    }
    return game().isOver() ? Caption{commentary()} : Caption{status(), commentary()};
}

void MatchModel::reviewNext() {
    if (!isOver()) {
        return;
    }
    const std::vector<Blunder> all = blunders();
    const std::size_t next = m_reviewed ? *m_reviewed + 1 : 0;
    m_reviewed = next < all.size() ? std::optional(next) : std::nullopt;
    m_tower.show(m_settings.tower, m_settings.starter,
                 m_reviewed ? m_history.moves().first(all[next].index + 1) : m_history.moves());
    if (!m_reviewed) {
        m_tower.forfeit(m_ending);
    }
    emit changed();
}

QString MatchModel::status() const {
    if (!m_problems.isEmpty() && !game().isOver()) {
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
        return rulesText(m_settings.tower.rules());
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
    if (m_reviewed) {
        return blunders().at(*m_reviewed).index; // Go back to try that move again.
    }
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
    nextTurn();
}

void MatchModel::goTo(std::size_t moves) {
    m_history.goTo(moves);
    m_tower.show(m_settings.tower, m_settings.starter, m_history.moves());
    nextTurn();
}

void MatchModel::nextTurn() {
    m_problems.clear();
    m_reviewed.reset();
    m_ending = Ending::NoMoveLeft;
    m_winner = game().isOver() ? std::optional(game().winner()) : std::nullopt;
    m_thinkingTimer.stop();
    if (m_opponent) {
        m_opponent->cancel();
    }
    if (!game().isOver() && !awaitsPerson()) {
        m_thinkingTimer.start();
    }
    emit changed();
}

void MatchModel::askOpponent() {
    // Each move has its own random stream, so that undoing it cannot get a luckier reply.
    m_opponent->ask(game().tower(),
                    Random(m_settings.seed, Stream::NimGame, m_history.moves().size()));
}

void MatchModel::takeAnswer(const Answer& answer) {
    if (!answer.fault) {
        play(answer.take);
        return;
    }
    Forfeits evidence;
    evidence.add(answer.fault);
    m_problems = evidence.report(1).join('\n');
    m_ending = answer.fault->reason;
    m_winner = Side::Left;
    m_tower.forfeit(m_ending);
    emit changed();
}

} // namespace playbench
