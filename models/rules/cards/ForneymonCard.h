#pragma once

#include "rules/cards/Forneymon.h"

#include <memory>
#include <string>

namespace playbench {

/// A card *has* a Forneymon, and is equal and hashes as that Forneymon does.
class ForneymonCard {
public:
    /// Creates the default card: a Burnymon named MissingNu.
    ForneymonCard();

    /// Throws std::invalid_argument for a null Forneymon.
    explicit ForneymonCard(std::shared_ptr<const Forneymon> forneymon);

    // Cards are copied and never moved, because a move would leave a card with no Forneymon.
    ForneymonCard(const ForneymonCard&) = default;
    ForneymonCard& operator=(const ForneymonCard&) = default;
    virtual ~ForneymonCard() = default;

    const Forneymon& getForneymon() const { return *m_forneymon; }
    const std::string& getName() const { return m_forneymon->getName(); }
    const std::string& getType() const { return m_forneymon->getType(); }

    /// Returns the species and name, such as "Burnymon: Burny".
    virtual std::string toString() const;

    friend bool operator==(const ForneymonCard& a, const ForneymonCard& b) {
        return a.getForneymon() == b.getForneymon();
    }

private:
    std::shared_ptr<const Forneymon> m_forneymon;
};

/// The result of FlippingForneymonCard::match. It is not an enum class, because the exercise
/// compares it with 0, 1 and 2.
enum Match : int { NoMatch = 0, IsMatch = 1, FaceDown = 2 };

/// A card that *is* a ForneymonCard and can lie face-down. Equality and getters ignore the face.
class FlippingForneymonCard : public ForneymonCard {
public:
    /// Creates the default card, a Burnymon named MissingNu, face-down.
    FlippingForneymonCard() = default;
    FlippingForneymonCard(std::shared_ptr<const Forneymon> forneymon, bool faceDown);

    bool isFaceDown() const { return m_faceDown; }

    /// Turns the card over. Returns true when it is now face-down.
    bool flip();

    /// Returns FaceDown if either card is face-down, and otherwise whether the two are equal.
    Match match(const FlippingForneymonCard& other) const;

    /// Returns the species and name, or "?: ?" while the card is face-down.
    std::string toString() const override;

private:
    bool m_faceDown = true;
};

} // namespace playbench

template <>
struct std::hash<playbench::ForneymonCard> {
    std::size_t operator()(const playbench::ForneymonCard& card) const noexcept {
        return std::hash<playbench::Forneymon>{}(card.getForneymon());
    }
};

template <>
struct std::hash<playbench::FlippingForneymonCard> : std::hash<playbench::ForneymonCard> {};
