#pragma once

#include "views/widgets/Field.h"

namespace playbench {

/// The two parameters of the position builder, side by side.
class TowerFields : public QWidget {
    Q_OBJECT

public:
    /// They are remembered under `key`, and start at these values the first time.
    TowerFields(const QString& key, std::uint64_t piles, std::uint64_t maxSize);

    void setValues(std::uint64_t piles, std::uint64_t maxSize);

    /// False, with a note beside the field, when one is wrong.
    bool readInto(std::uint64_t& piles, std::uint64_t& maxSize);

signals:
    void committed();

private:
    NumberField* m_piles;
    NumberField* m_maxSize;
};

} // namespace playbench
