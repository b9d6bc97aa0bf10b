#pragma once

#include "models/support/SettingsStore.h"
#include "views/widgets/Field.h"

#include <functional>

class QAbstractSlider;
class QActionGroup;
class QTabBar;

/// Each remember() restores a control's stored value, and stores its changes from then on. An
/// invalid stored value is ignored. A key starts with its page's --page name, as in
/// "gauntlet/piles", because a page is reset by removing that prefix.
///
/// A Field does not emit committed() for a restored value. Other controls signal as usual.
namespace playbench {

/// A validator that throws InputError if the text is invalid.
using TextCheck = std::function<void(const QString&)>;

/// Restores a control's value from the setting `key`, and stores each valid change there.
void remember(const QString& key, TextField* field, const TextCheck& check);
void remember(const QString& key, NumberField* field);

/// Restores and stores the chosen item by its text, so fill the list before calling this.
void remember(const QString& key, ChoiceField* field);

void remember(const QString& key, QAbstractButton* checkable);
void remember(const QString& key, QAction* checkable);
void remember(const QString& key, QActionGroup* choices);
void remember(const QString& key, QAbstractSlider* slider);
void remember(const QString& key, QTabBar* tabs);

/// Returns the text stored under `key`, converted by `parse`. Returns nullopt if there is no such
/// text or `parse` throws InputError.
template <typename Parse>
auto loadSetting(const QString& key, Parse parse) -> std::optional<decltype(parse(QString()))> {
    const QVariant stored = SettingsStore::value(key);
    try {
        return stored.isValid() ? std::optional(parse(stored.toString())) : std::nullopt;
    } catch (const InputError&) {
        return std::nullopt;
    }
}

/// Returns the text stored under `key`, or nullopt if there is none or it fails `check`.
std::optional<QString> loadTextSetting(const QString& key, const TextCheck& check);

} // namespace playbench
