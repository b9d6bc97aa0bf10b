#pragma once

#include <QWidget>

namespace playbench {

/// A key, as it is written, and what it does.
struct KeyHelp {
    QString keys;
    QString effect;
};

/// A heading over two columns: keys, and what they do.
QWidget* makeKeyList(const QString& heading, const QList<KeyHelp>& keys);

/// Pops up a page's rules and keys under `anchor`, until the next click or Esc.
void showHelpCard(const QStringList& rules, const QList<KeyHelp>& keys, QWidget* anchor);

} // namespace playbench
