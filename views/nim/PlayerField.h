#pragma once

#include "views/widgets/Field.h"

namespace playbench {

/// Chooses a player from a list, or by typing, as for noisy-25.
class PlayerField : public ChoiceField {
    Q_OBJECT

public:
    PlayerField(const QString& label, const QString& player);

    /// Nothing, with a note beside the field, when there is no such player.
    std::optional<std::string> player();
    void setPlayer(const QString& player);

private:
    void commitIfChanged();

    QString m_committed;
};

} // namespace playbench
