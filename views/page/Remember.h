#pragma once

#include "models/support/SettingsStore.h"
#include "views/widgets/Field.h"

#include <functional>

class QAbstractSlider;
class QActionGroup;
class QTabBar;

/// Each call gives a control the value that it last had, and stores its changes from then on.
/// A stored value that no longer fits is passed over. A key starts with its page's --page name,
/// as in "gauntlet/piles", which is how that page is reset.
///
/// A field does not emit committed() for a restored value. The other controls signal as usual.
namespace playbench {

/// Throws InputError for text that is not worth keeping.
using TextCheck = std::function<void(const QString&)>;

void remember(const QString& key, TextField* field, const TextCheck& check);
void remember(const QString& key, NumberField* field);

/// By the item's text, so the list must be full by now.
void remember(const QString& key, ChoiceField* field);

void remember(const QString& key, QAbstractButton* checkable);
void remember(const QString& key, QAction* checkable);
void remember(const QString& key, QActionGroup* choices);
void remember(const QString& key, QAbstractSlider* slider);
void remember(const QString& key, QTabBar* tabs);

/// For other controls: what `parse` makes of the text stored under `key`. Nothing when there is no
/// such text, or `parse` throws InputError.
template <typename Parse>
auto recall(const QString& key, Parse parse) -> std::optional<decltype(parse(QString()))> {
    const QVariant stored = SettingsStore::value(key);
    try {
        return stored.isValid() ? std::optional(parse(stored.toString())) : std::nullopt;
    } catch (const InputError&) {
        return std::nullopt;
    }
}

/// The same for text that passes `check`.
std::optional<QString> recallText(const QString& key, const TextCheck& check);

} // namespace playbench
