#pragma once

#include <QWidget>

namespace playbench {

/// One row of keyboard help: the keys as they are displayed, and what they do.
struct KeyHelp {
    QString keys;
    QString effect;
};

/// Creates a widget that lists keys and their effects in two columns, under a heading.
QWidget* makeKeyList(const QString& heading, const QList<KeyHelp>& keys);

/// Pops up a page's rules and keys under `anchor`, until the next click or Esc.
void showHelpCard(const QStringList& rules, const QList<KeyHelp>& keys, QWidget* anchor);

} // namespace playbench
