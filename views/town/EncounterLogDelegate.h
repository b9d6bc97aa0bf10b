#pragma once

#include "models/town/EncounterLogModel.h"

#include <QListView>
#include <QStyledItemDelegate>

namespace playbench {

/// Draws a log entry as its outcome, with any reasons beneath.
class EncounterLogDelegate : public QStyledItemDelegate {
public:
    explicit EncounterLogDelegate(QListView* view) : QStyledItemDelegate(view), m_view(view) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;

private:
    int textWidth() const;
    int heightOf(const QModelIndex& index, int role) const;

    QListView* m_view;
    mutable QHash<QString, int> m_heights; // wrapping a hundred entries for each frame is too slow
};

/// A list drawn by that delegate. `choose` hears of a click or Enter on an entry.
QListView* makeEncounterList(EncounterLogModel* model, const QString& name,
                             const std::function<void(const Encounter&)>& choose);

} // namespace playbench
