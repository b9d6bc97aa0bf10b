#include "views/town/questions/AxisField.h"

#include "views/page/Remember.h"

namespace playbench {
namespace {

// The list: nothing, the settings that are numbers, and then each preference's share.
constexpr int firstShare = 1 + static_cast<int>(Varied::Mix);

} // namespace

AxisField::AxisField(const QString& label, const QString& valuesLabel, const QString& nothing)
    : ChoiceField(label, {nothing}), m_values(new TextField(valuesLabel, {})) {
    m_values->setToolTip(tr("A list, such as 8 16 32, or a range with a step, such as 0..100:25"));
    layout()->addWidget(m_values);
    connect(box(), &QComboBox::currentIndexChanged, this, &AxisField::showChoice);
    offer(builtInPreferences());
}

void AxisField::offer(std::span<const Preference> preferences) {
    QStringList choices{box()->itemText(0), tr("Kids"), tr("Houses"), tr("Rounds")};
    for (const Preference& preference : preferences) {
        choices << tr("Preference %1, % of kids").arg(qString(preference.name));
    }
    setChoices(box(), choices, box()->currentText());
    box()->view()->setMinimumWidth(box()->view()->sizeHintForColumn(0) + 2 * theme::grid);
    showChoice();
}

void AxisField::remember(const QString& choiceKey, const QString& valuesKey) {
    playbench::remember(choiceKey, this);
    playbench::remember(valuesKey, m_values,
                        [this](const QString& text) { parseSweepValues(chosen().varied, text); });
}

void AxisField::setAxis(const std::optional<SweepAxis>& axis) {
    box()->setCurrentIndex(axis ? 1 + static_cast<int>(axis->varied) + axis->preference : 0);
    if (axis) {
        m_values->setText(axis->valuesText(' '));
    }
}

SweepAxis AxisField::chosen() const {
    const int row = choice();
    return {static_cast<Varied>(std::clamp(row, 1, firstShare) - 1),
            {},
            static_cast<PreferenceId>(std::max(0, row - firstShare))};
}

std::optional<SweepAxis> AxisField::read() {
    return m_values->attempt([this] {
        SweepAxis axis = chosen();
        axis.values = parseSweepValues(axis.varied, m_values->text());
        return axis;
    });
}

void AxisField::showChoice() {
    if (choice() > 0 && m_valuesAreFor != chosen().varied) {
        m_valuesAreFor = chosen().varied;
        m_values->setText(defaultSweepValues(chosen().varied));
    }
    m_values->setVisible(choice() > 0);
}

} // namespace playbench
