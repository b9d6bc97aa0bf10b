#pragma once

#include "rules/cards/ForneymonCard.h"

#include <QObject>

#include <array>

namespace playbench {

/// Two cards, `a` (0) and `b` (1), and what the exercise's methods say about them.
class BenchModel : public QObject {
    Q_OBJECT

public:
    struct Reading {
        QString expression;
        QString value;
        QString reason;
    };

    static constexpr std::size_t cardCount = 2;
    using Readings = std::array<Reading, 4>;

    /// It starts with two that share only their species.
    explicit BenchModel(QObject* parent = nullptr);

    static QString letterOf(std::size_t which) { return which == 0 ? "a" : "b"; }
    const FlippingForneymonCard& card(std::size_t which) const { return m_cards.at(which); }
    Readings readings() const;

    /// The card stays the way up that it was.
    void setCard(std::size_t which, const QString& species, const QString& name);
    void flip(std::size_t which);

signals:
    void changed();

private:
    Reading textReading(std::size_t which) const;
    Reading equalityReading() const;
    Reading matchReading() const;

    std::array<FlippingForneymonCard, cardCount> m_cards;
};

} // namespace playbench
