#pragma once

#include "models/engine/town/Sweep.h"
#include "views/widgets/Field.h"

namespace playbench {

/// One setting of a sweep, and its values.
class AxisFields : public QWidget {
    Q_OBJECT

public:
    /// An optional axis has a first choice that leaves it out.
    AxisFields(const QString& label, const QString& valuesLabel, bool optional);

    /// Lists what these towns can vary, and keeps the choice if it is still there.
    void offer(const TownSettings& town);
    void remember(const QString& choiceKey, const QString& valuesKey);

    bool isUsed() const { return m_choice->box()->currentData().isValid(); }
    bool varies(Varied setting) const { return isUsed() && chosen().varied == setting; }

    /// Nothing, with a note beside the values, when they are wrong.
    std::optional<SweepAxis> read();

    Field* valuesField() const { return m_values; }

signals:
    void committed();

private:
    SweepAxis chosen() const;
    void showChoice();
    void showValues();

    bool m_optional;
    ChoiceField* m_choice;
    TextField* m_values;
    QLabel* m_valuesRead = makeLabel({}, theme::Type::Body, Tone::Muted);
    std::optional<Varied> m_valuesAreFor;
};

} // namespace playbench
