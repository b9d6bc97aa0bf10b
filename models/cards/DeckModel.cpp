#include "models/cards/DeckModel.h"

#include "models/cards/MemoryWording.h"
#include "models/engine/code/stages/CardCalls.h"
#include "models/engine/text/Wording.h"

namespace playbench {
namespace {

/// Stored games hold these words, in the order of MemorySettings::Players.
const QStringList storedPlayers{"alone", "two-people", "forgetful", "sharp", "perfect"};

constexpr std::chrono::milliseconds doubleClickTime{500};

std::optional<MemoryComputer> computerFor(const MemorySettings& settings) {
    switch (settings.players) {
    case MemorySettings::Players::ForgetfulComputer:
        return MemoryComputer(MemoryComputer::forgetfulMemory(settings.pairs), settings.seed);
    case MemorySettings::Players::SharpComputer:
        return MemoryComputer(MemoryComputer::sharpMemory(settings.pairs), settings.seed);
    case MemorySettings::Players::PerfectComputer:
        return MemoryComputer(MemoryComputer::perfectMemory, settings.seed);
    default:
        return std::nullopt;
    }
}

int seatsFor(const MemorySettings& settings) {
    return settings.players == MemorySettings::Players::Alone ? 1 : 2;
}

struct ReplayedMemoryGame {
    MemorySettings settings;
    MemoryGame game;
    std::optional<MemoryComputer> computer;
};

/// Plays a saved game's flips again. Throws InputError if the game is invalid or over.
ReplayedMemoryGame replaySavedGame(const UnfinishedGame& saved) {
    const qsizetype players = storedPlayers.indexOf(saved.players);
    if (players < 0) {
        throw inputError("It is for unknown players, " + inQuotes(saved.players) + ".");
    }
    const MemorySettings settings{saved.cards.size() / 2,
                                  static_cast<MemorySettings::Players>(players), saved.seed};
    pairsRange.check(settings.pairs);
    MemoryGame game(deckOf(saved.cards), seatsFor(settings));
    std::optional<MemoryComputer> computer = computerFor(settings);
    for (const std::size_t place : saved.flips) {
        if (place >= game.cardCount() || game.flip(place) == MemoryGame::Flip::Ignored) {
            throw InputError("It flips card " + std::to_string(place + 1) +
                             ", which is not lying face-down.");
        }
        if (computer) {
            computer->watch(game);
        }
        game.turnBack();
    }
    if (game.isOver()) {
        throw InputError("It is over already.");
    }
    return {settings, std::move(game), std::move(computer)};
}

} // namespace

DeckModel::DeckModel(GameClock clock) : m_clock(std::move(clock)), m_game({}, 1) {
    m_timer.setSingleShot(true);
    m_timer.setTimerType(Qt::PreciseTimer);
    connect(&m_timer, &QTimer::timeout, this, &DeckModel::advance);
}

int DeckModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_game.cardCount());
}

QVariant DeckModel::data(const QModelIndex& index, int role) const {
    if (!checkIndex(index) || !index.isValid()) {
        return {};
    }
    const auto place = static_cast<std::size_t>(index.row());
    FlippingForneymonCard card = m_game.card(place);
    if (m_isStopped && place == m_wantedFlip) {
        card.flip();
    }
    const bool taken = m_game.takenBy(place).has_value();
    switch (role) {
    case Qt::DisplayRole:
        return qString(card.toString());
    case Qt::AccessibleTextRole:
        if (card.isFaceDown()) {
            return tr("Card %1, face-down").arg(place + 1);
        }
        return (taken ? tr("Card %1, taken: %2") : tr("Card %1: %2"))
            .arg(countText(place + 1), creatureText(card));
    case Qt::AccessibleDescriptionRole: // a screen reader speaks only of the card that it is on
        if (card.isFaceDown()) {
            return status();
        }
        // The turn passes only when a mismatch has been turned back.
        return m_game.showsMismatch() ? m_commentary : m_commentary + ' ' + status();
    case FaceUpRole:
        return !card.isFaceDown();
    case MismatchRole:
        return m_game.showsMismatch() && !card.isFaceDown() && !taken;
    case TakenRole:
        return taken;
    case SpeciesRole:
        return card.isFaceDown() ? QVariant() : qString(card.getType());
    case NameRole:
        return card.isFaceDown() ? QVariant() : qString(card.getName());
    default:
        return {};
    }
}

void DeckModel::deal(const MemorySettings& settings) {
    start(settings, MemoryGame(dealDeck(settings.pairs, settings.seed), seatsFor(settings)),
          computerFor(settings));
}

void DeckModel::checkResumable(const UnfinishedGame& saved) {
    replaySavedGame(saved);
}

void DeckModel::resume(const UnfinishedGame& saved) {
    auto [settings, game, computer] = replaySavedGame(saved);
    start(settings, std::move(game), std::move(computer));
}

UnfinishedGame DeckModel::saved() const {
    UnfinishedGame saved{storedPlayers.at(static_cast<qsizetype>(m_settings.players)),
                         m_settings.seed,
                         {},
                         m_game.flips()};
    for (std::size_t place = 0; place < m_game.cardCount(); ++place) {
        saved.cards.push_back(m_game.card(place).getForneymon());
    }
    return saved;
}

QString DeckModel::nameOf(int player) const {
    if (m_settings.players == MemorySettings::Players::TwoPeople) {
        return tr("Player %1").arg(player + 1);
    }
    return isComputer(player) ? tr("Computer") : tr("You");
}

QString DeckModel::status() const {
    if (m_isStopped) {
        return tr("Stopped at a wrong answer");
    }
    if (m_game.players() == 1) {
        return m_game.isOver()
                   ? tr("All pairs found!")
                   : tr("Par is %1 turns").arg(memoryPar(m_game.pairCount()), 0, 'f', 1);
    }
    if (m_game.isOver() && !m_game.winner()) {
        return tr("A draw");
    }
    const int player = m_game.winner().value_or(m_game.mover());
    if (m_computer && player == 0) {
        return m_game.isOver() ? tr("You win!") : tr("Your turn");
    }
    return (m_game.isOver() ? tr("%1 wins!") : tr("%1's turn")).arg(nameOf(player));
}

QString DeckModel::score() const {
    if (m_game.players() == 1) {
        return tr("%1 of %2 pairs, %3")
            .arg(countText(m_game.pairsOf(0)), countText(m_game.pairCount()),
                 countText(m_game.turns(), "turn"));
    }
    return tr("%1: %2, %3: %4")
        .arg(nameOf(0), countText(m_game.pairsOf(0), "pair"), nameOf(1),
             countText(m_game.pairsOf(1), "pair"));
}

bool DeckModel::shouldCelebrate() const {
    return m_game.isOver() && !isComputer(m_game.winner().value_or(0));
}

std::optional<std::size_t> DeckModel::largerBoard() const {
    static constexpr std::array<std::size_t, 10> neat{3, 4, 6, 8, 10, 12, 15, 20, 24, 26};
    const auto* next = std::ranges::upper_bound(neat, m_settings.pairs);
    return next == neat.end() ? std::nullopt : std::optional(*next);
}

void DeckModel::flip(int row) {
    const auto place = static_cast<std::size_t>(row);
    if (row < 0 || row >= rowCount() || m_game.takenBy(place) || m_wantedFlip) {
        return;
    }
    // A card of a mismatch can be the next first card, but not by a click that merely bounced.
    const bool bounced = !m_game.flips().empty() && place == m_game.flips().back() &&
                         !m_game.card(place).isFaceDown() &&
                         m_clock() - m_waitingSince < doubleClickTime;
    if (bounced) {
        return;
    }
    turnBack();
    if (m_game.card(place).isFaceDown() && !isComputer(m_game.mover())) {
        turnOver(place);
    }
}

void DeckModel::setPaused(bool paused) {
    if (std::exchange(m_paused, paused) != paused) {
        restartTimer();
    }
}

void DeckModel::advance() {
    const auto wait = waitingTime();
    if (!wait) {
        return;
    }
    if (const auto left = m_waitingSince + *wait - m_clock(); left.count() > 0) {
        m_timer.start(left);
    } else if (m_game.showsMismatch()) {
        turnBack();
    } else {
        turnOver(m_computer->choose(m_game));
    }
}

QString DeckModel::resultText() const {
    if (m_game.players() == 1) {
        return parText(m_game);
    }
    return tr("%1, in %2.").arg(score(), countText(m_game.turns(), "turn"));
}

std::optional<std::chrono::milliseconds> DeckModel::waitingTime() const {
    if (m_paused || m_wantedFlip || m_game.isOver()) {
        return std::nullopt;
    }
    if (m_game.showsMismatch()) {
        return mismatchTime;
    }
    return isComputer(m_game.mover()) ? std::optional(computerTime) : std::nullopt;
}

void DeckModel::start(const MemorySettings& settings, MemoryGame game,
                      std::optional<MemoryComputer> computer) {
    beginResetModel();
    m_settings = settings;
    m_wantedFlip.reset();
    m_isStopped = false;
    m_game = std::move(game);
    m_computer = std::move(computer);
    m_commentary = m_game.flips().empty()
                       ? tr("Turn over two cards. A pair has the same species and the same name.")
                       : tr("Welcome back. Your game is just as you left it.");
    endResetModel();
    restartTimer();
}

void DeckModel::setFlipsNeedApproval(bool needApproval) {
    m_flipsNeedApproval = needApproval;
    if (!needApproval && m_wantedFlip) {
        allowFlip();
    }
}

void DeckModel::stopAtFlip() {
    m_isStopped = true;
    m_commentary = tr("Mend your code and save it. The game then goes on from here.");
    emit dataChanged(index(0), index(rowCount() - 1));
    emit changed();
}

void DeckModel::turnOver(std::size_t place) {
    m_wantedFlip = place;
    if (m_flipsNeedApproval) {
        emit flipWanted();
    } else {
        allowFlip();
    }
}

void DeckModel::allowFlip() {
    const std::size_t place = std::exchange(m_wantedFlip, std::nullopt).value();
    m_isStopped = false;
    const MemoryGame::Flip outcome = m_game.flip(place);
    if (m_computer) {
        m_computer->watch(m_game);
    }
    m_commentary = m_game.isOver() ? resultText() : flipText(m_game);
    emit dataChanged(index(0), index(rowCount() - 1));
    if (outcome == MemoryGame::Flip::Pair) {
        const std::size_t first = m_game.flips().at(m_game.flips().size() - 2);
        emit pairTaken(static_cast<int>(first), static_cast<int>(place), m_game.mover());
    }
    emit flipped(static_cast<int>(place));
    restartTimer();
}

void DeckModel::turnBack() {
    if (m_game.showsMismatch()) {
        m_game.turnBack();
        emit dataChanged(index(0), index(rowCount() - 1));
        emit turnedBack();
        restartTimer();
    }
}

void DeckModel::restartTimer() {
    m_waitingSince = m_clock();
    m_timer.stop();
    if (const auto wait = waitingTime()) {
        m_timer.start(*wait);
    }
    emit changed();
}

} // namespace playbench
