#pragma once

#include "rules/cards/MemoryComputer.h"

#include <QAbstractListModel>
#include <QTimer>

#include <optional>

namespace playbench {

struct MemorySettings {
    enum class Players { Alone, TwoPeople, ForgetfulComputer, SharpComputer, PerfectComputer };

    std::size_t pairs = 6;
    Players players = Players::Alone;
    Seed seed = 0;
};

/// A game of memory, a row for each card. A face-down card gives nothing away in any role.
class DeckModel : public QAbstractListModel {
    Q_OBJECT

public:
    enum Role { FaceUpRole = Qt::UserRole, SpeciesRole, NameRole, TakenRole };

    explicit DeckModel(QObject* parent = nullptr);

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role = Qt::DisplayRole) const override;

    void deal(const MemorySettings& settings);
    const MemoryGame& game() const { return m_game; }

    /// How long a mismatch shows. The computer takes half as long over a card.
    void setLookingTime(std::chrono::milliseconds time) { m_lookingTime = time; }

    /// "Your turn", "Player 2 wins".
    QString status() const;

    /// What the last flip showed, or the result.
    const QString& commentary() const { return m_commentary; }

    /// "2 of 6 pairs, 5 turns", or each player's pairs.
    QString score() const;

public slots:
    /// A person's flip. While a mismatch shows, it first turns those two back.
    void flip(int row);

signals:
    void changed();

private:
    bool isComputer(int player) const { return m_computer && player == 1; }
    QString nameOf(int player) const;
    QString resultText() const;
    void turnOver(std::size_t place);
    void turnBack();
    void carryOn();
    void cardsChanged(const std::vector<std::size_t>& places);

    MemoryGame m_game;
    std::optional<MemoryComputer> m_computer;
    QString m_commentary;
    QTimer m_timer;
    std::chrono::milliseconds m_lookingTime{1500};
};

} // namespace playbench
