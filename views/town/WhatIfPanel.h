#pragma once

#include "models/town/ComparisonModel.h"
#include "views/town/RankingView.h"
#include "views/widgets/Controls.h"

namespace playbench {

/// The pinned town beside the present one, with the answer under them.
class WhatIfPanel : public QWidget {
    Q_OBJECT

public:
    explicit WhatIfPanel(ComparisonModel* comparison);

protected:
    void showEvent(QShowEvent* /*event*/) override { m_comparison->setWatched(true); }
    void hideEvent(QHideEvent* /*event*/) override { m_comparison->setWatched(false); }

private:
    struct Column {
        QLabel* town = makeLabel({}, theme::Type::Body, Tone::Muted);
        QLabel* outcome = makeLabel({}, theme::Type::Strong);
        RankingView* ranking = new RankingView(Qt::Vertical);
    };

    void showComparison();

    ComparisonModel* m_comparison;
    std::array<Column, 2> m_columns;
    QLabel* m_headline = makeLabel({}, theme::Type::Heading, Tone::Accent);
    QLabel* m_detail = makeLabel({}, theme::Type::Body, Tone::Muted);
    QPushButton* m_repeat = makeButton("dice", tr("Repeat over many seeds"));
};

} // namespace playbench
