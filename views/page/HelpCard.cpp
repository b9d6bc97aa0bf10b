#include "views/page/HelpCard.h"

#include "views/theme/Painting.h"
#include "views/widgets/Card.h"
#include "views/widgets/Controls.h"

#include <QGridLayout>
#include <QGuiApplication>
#include <QScreen>

namespace playbench {
namespace {

using theme::grid;

/// A card with a stronger border, for a popup that lies over other cards.
class RaisedCard : public Card {
protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        drawBox(painter, rect(), theme::cardRadius, theme::colours().surface,
                theme::colours().accent, 2);
    }
};

} // namespace

QWidget* makeKeyList(const QString& heading, const QList<KeyHelp>& keys) {
    auto* list = new QWidget;
    auto* rows = new QGridLayout(list);
    rows->setContentsMargins({});
    rows->setHorizontalSpacing(2 * grid);
    rows->addWidget(makeCaption(heading, theme::Type::Heading), 0, 0, 1, 2);
    int row = 1;
    for (const KeyHelp& key : keys) {
        rows->addWidget(makeCaption(key.keys, theme::Type::Strong, Tone::Accent), row, 0,
                        Qt::AlignTop);
        rows->addWidget(makeLabel(key.effect), row++, 1);
    }
    rows->setColumnStretch(1, 1);
    rows->setRowStretch(row, 1);
    return list;
}

void showHelpCard(const QStringList& rules, const QList<KeyHelp>& keys, QWidget* anchor) {
    auto* card = new RaisedCard;
    card->setParent(anchor->parentWidget(), Qt::Popup);
    card->setAttribute(Qt::WA_DeleteOnClose);
    card->setAccessibleName(QObject::tr("Rules"));
    card->setAccessibleDescription(rules.join(' '));
    card->column()->setContentsMargins(2 * grid, 2 * grid, 2 * grid, 2 * grid);

    QVBoxLayout* paragraphs =
        makeColumn({makeCaption(QObject::tr("Rules"), theme::Type::Heading)}, grid);
    for (const QString& paragraph : rules) {
        paragraphs->addWidget(makeLabel(paragraph));
    }
    paragraphs->addStretch();
    QHBoxLayout* columns = makeRow({{paragraphs, 4}}, 4 * grid);
    if (!keys.isEmpty()) {
        columns->addWidget(makeKeyList(QObject::tr("Keys"), keys), 3);
    }
    card->column()->addLayout(columns);

    const int width = (keys.isEmpty() ? 56 : 96) * grid;
    card->setFixedSize(width, card->heightForWidth(width));
    const QPoint under =
        anchor->mapToGlobal(QPoint(anchor->width() - width, anchor->height() + grid / 2));
    // While presenting, the anchor is hidden and may be off every screen.
    const QScreen* screen = QGuiApplication::screenAt(anchor->mapToGlobal(QPoint()));
    const int leftmost = (screen != nullptr ? screen : anchor->screen())->geometry().left() + grid;
    card->move(std::max(under.x(), leftmost), under.y());
    card->show();
}

} // namespace playbench
