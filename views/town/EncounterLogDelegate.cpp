#include "views/town/EncounterLogDelegate.h"

#include "views/theme/Art.h"
#include "views/theme/FocusRing.h"
#include "views/theme/Painting.h"

namespace playbench {
namespace {

constexpr int markWidth = 24;
constexpr int entryPadding = 4;

} // namespace

int EncounterLogDelegate::textWidth() const {
    return m_view->width() - m_view->style()->pixelMetric(QStyle::PM_ScrollBarExtent) - markWidth;
}

int EncounterLogDelegate::heightOf(const QModelIndex& index, int role) const {
    const QString text = index.data(role).toString();
    if (index.data(EncounterLogModel::ReasonsRole).toString().isEmpty()) {
        return text.isEmpty() ? 0 : m_view->fontMetrics().height(); // an entry of one line
    }
    const QString key = QString::number(textWidth()) + text;
    if (m_heights.size() > 5000) {
        m_heights.clear();
    }
    if (!m_heights.contains(key)) {
        m_heights[key] = wrappedHeight(text, theme::Type::Body, textWidth());
    }
    return m_heights[key];
}

QListView* makeEncounterList(EncounterLogModel* model, const QString& name,
                             const std::function<void(const Encounter&)>& choose) {
    auto* list = new QListView;
    list->setAccessibleName(name);
    list->setModel(model);
    list->setItemDelegate(new EncounterLogDelegate(list));
    FocusRing::addTo(list);
    list->setFrameShape(QFrame::NoFrame);
    list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    list->setResizeMode(QListView::Adjust);
    list->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    list->setMinimumHeight(10 * theme::grid);
    const auto chooseEntry = [=](const QModelIndex& entry) {
        choose(Encounter(model->encounter(entry.row())));
    };
    QObject::connect(list, &QListView::pressed, list, chooseEntry);
    QObject::connect(list, &QListView::activated, list, chooseEntry);
    return list;
}

QSize EncounterLogDelegate::sizeHint(const QStyleOptionViewItem& /*option*/,
                                     const QModelIndex& index) const {
    return {markWidth, heightOf(index, EncounterLogModel::OutcomeRole) +
                           heightOf(index, EncounterLogModel::ReasonsRole) + 2 * entryPadding};
}

void EncounterLogDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                                 const QModelIndex& index) const {
    const theme::Colours& colours = theme::colours();
    if (option.state.testFlag(QStyle::State_Selected)) {
        drawBox(*painter, option.rect, theme::controlRadius, colours.accentWash);
    }
    const bool swapped = index.data(EncounterLogModel::SwappedRole).toBool();
    QRect text(option.rect.left() + markWidth, option.rect.top() + entryPadding, textWidth(),
               option.rect.height());
    art::draw(*painter, swapped ? "icons/swap" : "icons/cross",
              QRect(option.rect.left() + 2, text.top(), 16, 16),
              swapped ? colours.accent : colours.muted);
    drawText(*painter, text, index.data(EncounterLogModel::OutcomeRole).toString(),
             theme::Type::Body, colours.text,
             index.data(EncounterLogModel::ReasonsRole).toString().isEmpty() ? Qt::TextSingleLine
                                                                             : Qt::TextWordWrap);
    text.translate(0, heightOf(index, EncounterLogModel::OutcomeRole));
    drawText(*painter, text, index.data(EncounterLogModel::ReasonsRole).toString(),
             theme::Type::Body, colours.muted, Qt::TextWordWrap);
}

} // namespace playbench
