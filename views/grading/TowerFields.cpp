#include "views/grading/TowerFields.h"

#include "models/engine/nim/players/PlayerSpec.h"
#include "rules/nim/TowerNim.h"
#include "views/page/Remember.h"

namespace playbench {

TowerFields::TowerFields(const QString& key, std::uint64_t piles, std::uint64_t maxSize)
    : m_piles(new NumberField(tr("Piles"), outsidePilesRange, piles)),
      m_maxSize(new NumberField(tr("Largest pile"), maxSizeRange, maxSize)) {
    setLayout(makeRow({{m_piles, 1, Qt::AlignTop}, {m_maxSize, 1, Qt::AlignTop}}));
    for (Field* field : {m_piles, m_maxSize}) {
        connect(field, &Field::committed, this, &TowerFields::committed);
    }
    remember(key + "-piles", m_piles);
    remember(key + "-max-size", m_maxSize);
}

void TowerFields::setValues(std::uint64_t piles, std::uint64_t maxSize) {
    m_piles->setValue(piles);
    m_maxSize->setValue(maxSize);
}

bool TowerFields::readInto(std::uint64_t& piles, std::uint64_t& maxSize) {
    const std::array values{m_piles->value(), m_maxSize->value()};
    piles = values[0].value_or(piles);
    maxSize = values[1].value_or(maxSize);
    return values[0] && values[1];
}

} // namespace playbench
