#pragma once

#include "models/engine/town/Sweep.h"
#include "views/widgets/Field.h"

namespace playbench {

/// A form field that chooses which setting a sweep varies, with a text field for its values.
class AxisField : public ChoiceField {
    Q_OBJECT

public:
    AxisField(const QString& label, const QString& valuesLabel, const QString& nothing);

    /// Fills the list with the settings and these preferences. The choice stays if it is still
    /// listed.
    void offer(std::span<const Preference> preferences);

    /// Restores the choice and the values from these settings keys, and stores later changes.
    void remember(const QString& choiceKey, const QString& valuesKey);

    void setAxis(const std::optional<SweepAxis>& axis);

    bool isUsed() const { return !isHidden() && choice() > 0; }
    bool varies(Varied setting) const { return isUsed() && chosen().varied == setting; }

    /// Returns the chosen axis. If its values are invalid, shows the error and returns nullopt.
    std::optional<SweepAxis> read();

    Field* valuesField() const { return m_values; }

private:
    SweepAxis chosen() const;
    void showChoice();

    TextField* m_values;
    std::optional<Varied> m_valuesAreFor;
};

} // namespace playbench
