#include "views/town/village/HistoryPanel.h"

#include "views/page/Remember.h"

#include <QCheckBox>

namespace playbench {
namespace {

Resident findResident(const Town& town, const QString& name) {
    for (const TownRole role : {TownRole::Kid, TownRole::House}) {
        for (Resident who{role, 0}; who.index < town.count(role); ++who.index) {
            if (qString(town.nameOf(who))
                    .simplified()
                    .compare(name.simplified(), Qt::CaseInsensitive) == 0) {
                return who;
            }
        }
    }
    throw inputError("No kid or house is called " + inQuotes(name) + ".");
}

} // namespace

HistoryPanel::HistoryPanel(TownModel* town, HistoryModel* history)
    : m_town(town), m_history(history) {
    auto* list = new QListView;
    setUpWrappingList(list, tr("History"));
    list->setToolTip(tr("Choose an encounter to watch it again, and see why"));
    list->setModel(history);
    list->setAlternatingRowColors(true);
    list->setLayoutMode(QListView::Batched); // wrapping every entry at once would hold up a frame
    list->setBatchSize(12);
    list->setVerticalScrollBarPolicy(
        Qt::ScrollBarAlwaysOn); // or each batch could restart the layout
    list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    auto* swapsOnly = new QCheckBox(tr("Swaps only"));
    auto* grid = new QGridLayout;
    grid->addWidget(m_subject, 0, 0, Qt::AlignTop);
    grid->addWidget(m_who, 0, 1, Qt::AlignTop);
    grid->addWidget(m_summary, 1, 0, 1, 2);
    grid->addWidget(swapsOnly, 2, 0);
    grid->addWidget(m_send, 2, 1);
    addTo(column(), {grid, {list, 1}});

    connect(m_who->addButton("close", tr("Close the history")), &QToolButton::clicked, this,
            [history] { history->follow(HistoryModel::Nothing); });
    connect(m_subject, &Field::committed, this, [this] {
        m_history->follow(static_cast<HistoryModel::Subject>(m_subject->choice()),
                          m_named.value_or(TownPick{}).who);
    });
    connect(m_who, &Field::committed, this, &HistoryPanel::followTyped);
    connect(m_send, &QPushButton::clicked, this, &HistoryPanel::sendRequested);
    connect(swapsOnly, &QCheckBox::toggled, history, &HistoryModel::setSwapsOnly);
    remember("halloween/swaps-only", swapsOnly);
    const auto replay = [=](const QModelIndex& entry) {
        town->replay(Encounter(history->encounter(entry.row())));
    };
    connect(list, &QListView::pressed, this, replay);
    connect(list, &QListView::activated, this, replay);
    connect(history, &HistoryModel::changed, this, &HistoryPanel::showHistory);
    connect(town, &TownModel::aboutToRestart, this, [this] { m_named.reset(); });
    showHistory();
}

void HistoryPanel::followTyped() {
    if (const auto who =
            m_who->attempt([this] { return findResident(m_town->town(), m_who->text()); })) {
        m_history->follow({*who, m_history->subject() == HistoryModel::OneBasket});
    }
}

void HistoryPanel::showHistory() {
    setHidden(m_history->subject() == HistoryModel::Nothing);
    m_subject->box()->setCurrentIndex(m_history->subject());
    m_summary->setText(m_history->summary());
    m_send->setEnabled(m_history->followed().has_value());
    if (m_named != m_history->followed()) {
        m_named = m_history->followed();
        m_who->setText(m_named ? qString(m_town->town().nameOf(m_named->who)) : QString());
    }
}

} // namespace playbench
