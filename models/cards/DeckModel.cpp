#include "models/cards/DeckModel.h"

#include "models/runs/Wording.h"

namespace playbench {
namespace {

QString whyNoMatch(const ForneymonCard& a, const ForneymonCard& b) {
    if (a.getType() == b.getType()) {
        return DeckModel::tr("No match: both are %1, but one is %2 and the other %3.")
            .arg(qString(a.getType()), qString(a.getName()), qString(b.getName()));
    }
    if (a.getName() == b.getName()) {
        return DeckModel::tr("No match: both are called %1, but one is a %2 and the other a %3.")
            .arg(qString(a.getName()), qString(a.getType()), qString(b.getType()));
    }
    return DeckModel::tr("No match: another species, and another name.");
}

std::optional<MemoryComputer> computerFor(const MemorySettings& settings) {
    switch (settings.players) {
    case MemorySettings::Players::ForgetfulComputer:
        return MemoryComputer(3, settings.seed);
    case MemorySettings::Players::SharpComputer:
        return MemoryComputer(8, settings.seed);
    case MemorySettings::Players::PerfectComputer:
        return MemoryComputer(MemoryComputer::perfectMemory, settings.seed);
    default:
        return std::nullopt;
    }
}

} // namespace

DeckModel::DeckModel(QObject* parent) : QAbstractListModel(parent), m_game({}, 1) {
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, [this] {
        if (m_game.showsMismatch()) {
            turnBack();
        } else {
            turnOver(m_computer->choose(m_game));
        }
    });
}

int DeckModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_game.cardCount());
}

QVariant DeckModel::data(const QModelIndex& index, int role) const {
    if (!checkIndex(index) || !index.isValid()) {
        return {};
    }
    const auto place = static_cast<std::size_t>(index.row());
    const FlippingForneymonCard& card = m_game.card(place);
    const bool taken = m_game.takenBy(place).has_value();
    switch (role) {
    case Qt::DisplayRole:
        return qString(card.toString());
    case Qt::AccessibleTextRole:
        return (card.isFaceDown() ? tr("Card %1, face-down%2")
                : taken           ? tr("Card %1, taken: %2")
                                  : tr("Card %1: %2"))
            .arg(countText(place + 1), card.isFaceDown() ? QString() : qString(card.toString()));
    case FaceUpRole:
        return !card.isFaceDown();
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
    MemoryGame game(dealDeck(settings.pairs, settings.seed),
                    settings.players == MemorySettings::Players::Alone ? 1 : 2);
    beginResetModel();
    m_game = std::move(game);
    m_computer = computerFor(settings);
    endResetModel();
    m_commentary = tr("Turn over two cards. A pair has the same species and the same name.");
    carryOn();
}

QString DeckModel::status() const {
    if (m_game.players() == 1) {
        return m_game.isOver() ? tr("All pairs found!") : tr("Find the pairs");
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
            .arg(countText(m_game.pairsOf(0)), countText(m_game.cardCount() / 2),
                 countText(m_game.turns(), "turn"));
    }
    return tr("%1: %2    %3: %4")
        .arg(nameOf(0), countText(m_game.pairsOf(0)), nameOf(1), countText(m_game.pairsOf(1)));
}

void DeckModel::flip(int row) {
    const auto place = static_cast<std::size_t>(row);
    if (row < 0 || row >= rowCount() || !m_game.card(place).isFaceDown()) {
        return;
    }
    turnBack();
    if (!isComputer(m_game.mover())) {
        turnOver(place);
    }
}

QString DeckModel::nameOf(int player) const {
    if (m_computer) {
        return isComputer(player) ? tr("Computer") : tr("You");
    }
    return tr("Player %1").arg(player + 1);
}

QString DeckModel::resultText() const {
    if (m_game.players() == 2) {
        return tr("The game took %1.").arg(countText(m_game.turns(), "turn"));
    }
    return tr("You took %1. Par, the average for a perfect memory, is %2.")
        .arg(countText(m_game.turns(), "turn"),
             QString::number(memoryPar(m_game.cardCount() / 2), 'f', 1));
}

void DeckModel::turnOver(std::size_t place) {
    std::vector<std::size_t> places = m_game.showing();
    places.push_back(place);
    const MemoryGame::Flip outcome = m_game.flip(place);
    if (m_computer) {
        m_computer->watch(m_game);
    }
    const FlippingForneymonCard& card = m_game.card(place);
    if (outcome == MemoryGame::Flip::Mismatch) {
        m_commentary = whyNoMatch(m_game.card(places.front()), card);
    } else if (m_game.isOver()) {
        m_commentary = resultText();
    } else {
        m_commentary = (outcome == MemoryGame::Flip::Pair ? tr("A pair: %1 the %2, twice.")
                                                          : tr("%1 the %2. Where is the other?"))
                           .arg(qString(card.getName()), qString(card.getType()));
    }
    cardsChanged(places);
    carryOn();
}

void DeckModel::turnBack() {
    if (m_game.showsMismatch()) {
        const std::vector<std::size_t> places = m_game.showing();
        m_game.turnBack();
        cardsChanged(places);
        carryOn();
    }
}

void DeckModel::carryOn() {
    m_timer.stop();
    if (m_game.showsMismatch()) {
        m_timer.start(m_lookingTime);
    } else if (!m_game.isOver() && isComputer(m_game.mover())) {
        m_timer.start(m_lookingTime / 2);
    }
    emit changed();
}

void DeckModel::cardsChanged(const std::vector<std::size_t>& places) {
    for (const std::size_t place : places) {
        const QModelIndex card = index(static_cast<int>(place));
        emit dataChanged(card, card);
    }
}

} // namespace playbench
