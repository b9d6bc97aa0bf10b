#pragma once

#include "models/engine/town/Sweep.h"
#include "views/widgets/Field.h"

namespace playbench {

/// One setting of a sweep, and its values.
class AxisField : public ChoiceField {
    Q_OBJECT

public:
    AxisField(const QString& label, const QString& valuesLabel, const QString& nothing);

    /// Lists what there is to vary, and keeps the choice if it is still there.
    void offer(std::span<const Preference> preferences);
    void remember(const QString& choiceKey, const QString& valuesKey);
    void setAxis(const std::optional<SweepAxis>& axis);

    bool isUsed() const { return !isHidden() && choice() > 0; }
    bool varies(Varied setting) const { return isUsed() && chosen().varied == setting; }

    /// Nothing, with a note beside the values, when they are wrong.
    std::optional<SweepAxis> read();

    Field* valuesField() const { return m_values; }

private:
    SweepAxis chosen() const;
    void showChoice();

    TextField* m_values;
    std::optional<Varied> m_valuesAreFor;
};

} // namespace playbench
