#pragma once

#include "models/town/TownDocument.h"
#include "rules/town/TradeCircle.h"
#include "views/town/CircleWidget.h"
#include "views/widgets/Card.h"
#include "views/widgets/Controls.h"

#include <QPlainTextEdit>

namespace playbench {

/// Looks for a trade circle while it is on show, draws it, and lets the user carry it out.
class CirclePanel : public Card {
    Q_OBJECT

public:
    CirclePanel(TownModel* town, TownDocument* document);

protected:
    void showEvent(QShowEvent* /*event*/) override { search(); }
    void hideEvent(QHideEvent* /*event*/) override { m_tasks.stop(); }

private:
    void search();
    void showCircle(const TownModel::Run& run, const TradeCircle& circle);
    void say(const QString& title, const QStringList& paragraphs);

    TownModel* m_town;
    TradeCircle m_circle;
    std::size_t m_justTraded = 0; // kids
    CircleWidget* m_picture = new CircleWidget;
    QLabel* m_title = makeLabel({}, theme::Type::Heading);
    QPlainTextEdit* m_story = new QPlainTextEdit;
    QPushButton* m_trade = makeButton("swap", tr("Trade the circle"));
    TaskQueue m_tasks;
};

} // namespace playbench
