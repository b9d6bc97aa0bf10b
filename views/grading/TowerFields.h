#pragma once

#include "views/widgets/Field.h"

namespace playbench {

/// Two fields side by side, for a Nim tower's number of piles and its largest pile.
class TowerFields : public QWidget {
    Q_OBJECT

public:
    /// Restores the fields from the settings under `key`. `piles` and `maxSize` are the defaults.
    TowerFields(const QString& key, std::uint64_t piles, std::uint64_t maxSize);

    void setValues(std::uint64_t piles, std::uint64_t maxSize);

    /// Copies the fields into the arguments. If a field is invalid, shows an error beside it and
    /// returns false.
    bool readInto(std::uint64_t& piles, std::uint64_t& maxSize);

signals:
    void committed();

private:
    NumberField* m_piles;
    NumberField* m_maxSize;
};

} // namespace playbench
