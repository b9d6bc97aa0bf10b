#include "views/town/AxisFields.h"

#include "models/support/SettingsStore.h"
#include "models/town/SweepModel.h"
#include "views/widgets/Remember.h"

namespace playbench {
namespace {

/// A choice's number: the other settings, and then each preference's share.
SweepAxis axisAt(int number) {
    constexpr int firstShare = static_cast<int>(Varied::Mix);
    return {static_cast<Varied>(std::min(number, firstShare)),
            {},
            static_cast<PreferenceId>(std::max(0, number - firstShare))};
}

QString shareChoice(const QString& preference) {
    return AxisFields::tr("Preference %1, % of kids").arg(preference);
}

} // namespace

AxisFields::AxisFields(const QString& label, const QString& valuesLabel, bool optional)
    : m_optional(optional), m_choice(new ChoiceField(label, {})),
      m_values(new TextField(valuesLabel, {})) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(theme::grid / 2);
    for (QWidget* part : std::initializer_list<QWidget*>{m_choice, m_values, m_valuesRead}) {
        column->addWidget(part);
    }
    connect(m_choice, &Field::committed, this, &AxisFields::showChoice);
    connect(m_values->lineEdit(), &QLineEdit::textChanged, this, &AxisFields::showValues);
    for (const Field* field : std::initializer_list<Field*>{m_choice, m_values}) {
        connect(field, &Field::committed, this, &AxisFields::committed);
    }
    offer({});
}

void AxisFields::offer(const TownSettings& town) {
    QComboBox& box = *m_choice->box();
    const QString before =
        box.count() > 0 || m_optional ? box.currentText() : SweepAxis().title({});
    box.clear();
    if (m_optional) {
        box.addItem(tr("Nothing else"));
    }
    const int choices = static_cast<int>(Varied::Mix) + static_cast<int>(town.preferences().size());
    for (int number = 0; number < choices; ++number) {
        const SweepAxis axis = axisAt(number);
        if (!town.own || (axis.varied == Varied::Rounds && !m_optional)) {
            box.addItem(axis.varied == Varied::Mix
                            ? shareChoice(qString(axis.name(town.preferences())))
                            : axis.title(town.preferences()),
                        number);
        }
    }
    box.setCurrentText(before);
    box.view()->setMinimumWidth(box.view()->sizeHintForColumn(0) + 2 * theme::grid);
    showChoice();
}

void AxisFields::remember(const QString& choiceKey, const QString& valuesKey) {
    // Earlier settings call a preference's share "Share of apples".
    if (const QString stored = SettingsStore::value(choiceKey).toString();
        stored.startsWith("Share of ")) {
        m_choice->box()->setCurrentText(shareChoice(stored.section(' ', 2)));
    }
    playbench::remember(choiceKey, m_choice);
    showChoice();
    playbench::remember(valuesKey, m_values, [this](const std::string& text) {
        parseSweepValues(chosen().varied, text);
    });
}

SweepAxis AxisFields::chosen() const {
    return axisAt(m_choice->box()->currentData().toInt());
}

std::optional<SweepAxis> AxisFields::read() {
    return m_values->attempt([this] {
        SweepAxis axis = chosen();
        axis.values = parseSweepValues(axis.varied, m_values->text());
        return axis;
    });
}

void AxisFields::showChoice() {
    if (isUsed() && std::exchange(m_valuesAreFor, chosen().varied) != chosen().varied) {
        m_values->setText(qString(usualSweepValues(chosen().varied)));
    }
    m_values->setVisible(isUsed());
    m_valuesRead->setVisible(isUsed());
}

void AxisFields::showValues() {
    try {
        m_valuesRead->setText(
            SweepModel::valuesText(parseSweepValues(chosen().varied, m_values->text())));
    } catch (const InputError&) { // half typed, perhaps; the field says more once it is left
        m_valuesRead->setText(tr("Try 8 16 32, or 0..100:25."));
    }
}

} // namespace playbench
