#include "views/town/WhatIfPanel.h"

#include "models/engine/text/Wording.h"
#include "models/town/EncounterText.h"
#include "views/town/TownArt.h"
#include "views/widgets/Card.h"

namespace playbench {

WhatIfPanel::WhatIfPanel(ComparisonModel* comparison) : m_comparison(comparison) {
    auto* sides = new QHBoxLayout;
    for (const Column& side : m_columns) {
        auto* card = new Card;
        card->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        card->column()->setSpacing(theme::grid / 2);
        const QString title = sides->count() == 0 ? tr("Before (pinned)") : tr("After");
        side.ranking->setAccessibleName(title);
        card->column()->addWidget(makeCaption(title, theme::Type::Heading));
        card->column()->addWidget(side.town);
        card->column()->addWidget(side.outcome);
        card->column()->addSpacing(theme::grid / 2);
        card->column()->addWidget(side.ranking, 1);
        sides->addWidget(card, 1);
    }
    QPushButton* pin = makeButton("check", tr("Pin this town as Before"));
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(m_repeat);
    buttons->addWidget(pin);
    buttons->addStretch();
    auto* answer = new Card;
    answer->column()->setSpacing(theme::grid / 2);
    answer->column()->addWidget(m_headline);
    answer->column()->addWidget(m_detail);
    answer->column()->addLayout(buttons);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addLayout(sides, 1);
    column->addWidget(makeVerdictLegend(standingText));
    column->addWidget(answer);

    connect(pin, &QPushButton::clicked, comparison, &ComparisonModel::pin);
    connect(m_repeat, &QPushButton::clicked, comparison, &ComparisonModel::repeat);
    connect(comparison, &ComparisonModel::changed, this, &WhatIfPanel::showComparison);
}

void WhatIfPanel::showComparison() {
    m_headline->setText(m_comparison->verdict().headline);
    m_detail->setText(m_comparison->verdict().detail);
    m_repeat->setEnabled(m_comparison->canRepeat());
    for (std::size_t side = 0; const Column& column : m_columns) {
        if (!m_comparison->results()) {
            column.town->clear();
            column.outcome->clear();
            column.ranking->setRanking({});
            continue;
        }
        const auto& [town, summary] = m_comparison->results()->at(side++);
        column.town->setText(tr("%1 and %2. %3.")
                                 .arg(countText(town->kidCount(), "kid"),
                                      countText(town->houseCount(), "house"),
                                      settlingText(summary)));
        column.outcome->setText(
            tr("%1 better off, %2 worse. Satisfaction %3")
                .arg(countText(summary.betterOff), countText(summary.worseOff),
                     QString::asprintf("%+.3f", summary.satisfaction.change())));
        column.ranking->setRanking(rankPreferences(town->preferences(), summary.outcomes));
    }
}

} // namespace playbench
