#include "views/page/Remember.h"

#include "models/engine/text/RulesText.h"

#include <QAbstractSlider>
#include <QActionGroup>
#include <QTabBar>

namespace playbench {
namespace {

void storeIfValid(const QString& key, const QString& text, const TextCheck& check) {
    try {
        check(text);
    } catch (const InputError&) {
        return;
    }
    SettingsStore::setValue(key, text);
}

std::optional<int> loadNumberSetting(const QString& key, int least, int most) {
    bool isNumber = false;
    const int number = SettingsStore::value(key).toInt(&isNumber);
    return isNumber && number >= least && number <= most ? std::optional(number) : std::nullopt;
}

auto storingAs(const QString& key) {
    return [key](const QVariant& value) { SettingsStore::setValue(key, value); };
}

template <typename Checkable>
void rememberChecked(const QString& key, Checkable* checkable) {
    if (const auto checked = loadNumberSetting(key, 0, 1)) {
        checkable->setChecked(*checked == 1);
    }
    QObject::connect(checkable, &Checkable::toggled, checkable,
                     [key](bool checked) { SettingsStore::setValue(key, checked ? 1 : 0); });
}

} // namespace

std::optional<QString> loadTextSetting(const QString& key, const TextCheck& check) {
    return loadSetting(key, [&](const QString& text) {
        check(text);
        return text;
    });
}

void remember(const QString& key, TextField* field, const TextCheck& check) {
    if (const auto text = loadTextSetting(key, check)) {
        field->setText(*text);
    }
    QObject::connect(field->lineEdit(), &QLineEdit::textChanged, field,
                     [key, check](const QString& text) { storeIfValid(key, text, check); });
}

void remember(const QString& key, NumberField* field) {
    remember(key, field,
             [range = field->range()](const QString& text) { parseNumber(range, text); });
}

void remember(const QString& key, ChoiceField* field) {
    QComboBox* box = field->box();
    if (const int item = box->findText(SettingsStore::value(key).toString()); item >= 0) {
        box->setCurrentIndex(item);
    }
    QObject::connect(box, &QComboBox::currentTextChanged, box, storingAs(key));
}

void remember(const QString& key, QAbstractButton* checkable) {
    rememberChecked(key, checkable);
}

void remember(const QString& key, QAction* checkable) {
    rememberChecked(key, checkable);
}

void remember(const QString& key, QActionGroup* choices) {
    if (const auto choice =
            loadNumberSetting(key, 0, static_cast<int>(choices->actions().size()) - 1)) {
        choices->actions().at(*choice)->trigger();
    }
    QObject::connect(choices, &QActionGroup::triggered, choices, [key, choices](QAction* chosen) {
        SettingsStore::setValue(key, static_cast<int>(choices->actions().indexOf(chosen)));
    });
}

void remember(const QString& key, QAbstractSlider* slider) {
    if (const auto value = loadNumberSetting(key, slider->minimum(), slider->maximum())) {
        slider->setValue(*value);
    }
    QObject::connect(slider, &QAbstractSlider::valueChanged, slider, storingAs(key));
}

void remember(const QString& key, QTabBar* tabs) {
    if (const auto tab = loadNumberSetting(key, 0, tabs->count() - 1);
        tab && tabs->isTabVisible(*tab)) {
        tabs->setCurrentIndex(*tab);
    }
    QObject::connect(tabs, &QTabBar::currentChanged, tabs, storingAs(key));
}

} // namespace playbench
