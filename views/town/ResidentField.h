#pragma once

#include "models/town/TownModel.h"
#include "views/widgets/Field.h"

namespace playbench {

/// Chooses a kid or a house. The list has the first of each; any other is found by its name.
class ResidentField : public Field {
    Q_OBJECT

public:
    ResidentField(const QString& label, const TownModel* town, std::vector<TownRole> roles);

    /// Nothing, with a note, when nobody has the name that was typed.
    std::optional<Resident> value();
    void setValue(Resident who);

private:
    QComboBox* box() const { return static_cast<QComboBox*>(editor()); }
    void fill();
    QString labelOf(Resident who) const;
    Resident find(const QString& typed) const;

    const TownModel* m_town;
    std::vector<TownRole> m_roles;
    std::vector<Resident> m_listed;
    Resident m_chosen; // tells apart two with one name
};

} // namespace playbench
