#include "rules/cards/ForneymonCard.h"

#include <stdexcept>

namespace playbench {

ForneymonCard::ForneymonCard() : ForneymonCard(std::make_shared<Burnymon>("MissingNu")) {}

ForneymonCard::ForneymonCard(std::shared_ptr<const Forneymon> forneymon)
    : m_forneymon(std::move(forneymon)) {
    if (!m_forneymon) {
        throw std::invalid_argument("A card needs a Forneymon, but was given a null one.");
    }
}

std::string ForneymonCard::toString() const {
    return getType() + ": " + getName();
}

FlippingForneymonCard::FlippingForneymonCard(std::shared_ptr<const Forneymon> forneymon,
                                             bool faceDown)
    : ForneymonCard(std::move(forneymon)), m_faceDown(faceDown) {}

bool FlippingForneymonCard::flip() {
    m_faceDown = !m_faceDown;
    return m_faceDown;
}

Match FlippingForneymonCard::match(const FlippingForneymonCard& other) const {
    if (m_faceDown || other.m_faceDown) {
        return FaceDown;
    }
    return *this == other ? IsMatch : NoMatch;
}

std::string FlippingForneymonCard::toString() const {
    return m_faceDown ? "?: ?" : ForneymonCard::toString();
}

} // namespace playbench
