#include "views/nim/GamesPanel.h"

#include "models/engine/nim/ExplanationText.h"
#include "models/engine/text/Wording.h"
#include "rules/text/Text.h"

namespace playbench {
namespace {

/// The first choice is for all games.
std::optional<GameKind> kindAt(int choice) {
    return choice == 0 ? std::nullopt : std::optional(gameKinds.at(choice - 1));
}

} // namespace

GamesPanel::GamesPanel(GauntletModel* gauntlet)
    : m_gauntlet(gauntlet), m_games(gauntlet->games()),
      m_table(makeTable(m_games, tr("Games played"), GameTableModel::Reason)) {
    m_filter->setAccessibleName(tr("Which games"));
    m_filter->addItem(tr("All games"));
    for (const GameKind kind : gameKinds) {
        m_filter->addItem(kindText(kind).replace(0, 1, kindText(kind).front().toUpper()));
    }
    m_goTo->setAccessibleName(tr("Go to game"));
    m_goTo->setPlaceholderText(tr("Go to…"));
    m_goTo->setMaximumWidth(15 * theme::grid);
    m_earlier->setAutoRaise(true);
    m_later->setAutoRaise(true);
    m_problem->hide();

    auto* header = new QHBoxLayout;
    header->addWidget(m_filter);
    header->addWidget(m_count, 1);
    for (QWidget* control : std::initializer_list<QWidget*>{m_goTo, m_earlier, m_later}) {
        header->addWidget(control);
    }
    column()->addLayout(header);
    column()->addWidget(m_problem);
    column()->addWidget(m_table, 1);

    const auto choose = [this](const QModelIndex& row) {
        if (row.isValid() && isVisible()) {
            emit chosen(m_games->numberAt(row.row()));
        }
    };
    connect(m_table, &QTableView::clicked, this, choose);
    connect(m_table, &QTableView::activated, this, choose);
    connect(m_filter, &QComboBox::currentIndexChanged, this,
            [this](int choice) { m_games->setFilter(kindAt(choice)); });
    connect(m_goTo, &QLineEdit::returnPressed, this, &GamesPanel::goToTypedGame);
    connect(m_earlier, &QToolButton::clicked, m_games, &GameTableModel::showEarlier);
    connect(m_later, &QToolButton::clicked, m_games, &GameTableModel::showLater);
    connect(m_games, &GameTableModel::rowsInserted, this, [this] {
        m_games->isFollowing() ? m_table->scrollToBottom() : m_table->scrollToTop();
    });
    connect(m_games, &GameTableModel::modelReset, m_problem, &QWidget::hide);
    connect(m_games, &GameTableModel::windowChanged, this, &GamesPanel::showWindow);
}

void GamesPanel::showEvent(QShowEvent* /*event*/) {
    m_games->setWatched(true);
}

void GamesPanel::hideEvent(QHideEvent* /*event*/) {
    m_games->setWatched(false);
}

void GamesPanel::goToTypedGame() {
    try {
        const std::uint64_t number =
            Range{"The game", 0, m_games->played() - 1}.parse(m_goTo->text().toStdString());
        m_filter->setCurrentIndex(0);
        m_games->showFrom(number);
        emit chosen(number);
    } catch (const InputError& error) {
        m_problem->setText(qString(error.what()));
        m_problem->show();
    }
}

void GamesPanel::showWindow() {
    if (!isVisible()) {
        return;
    }
    m_goTo->setEnabled(m_games->played() > 0);
    m_earlier->setEnabled(m_games->hasEarlier());
    m_later->setEnabled(!m_games->isFollowing());
    const std::optional<GameKind> kind = kindAt(m_filter->currentIndex());
    const QString games = countText(m_games->count(kind), "game");
    const QString count =
        kind ? tr("%1 by %2: %3.").arg(m_filter->currentText(), m_gauntlet->sideNames()[0], games)
             : games + '.';
    m_count->setText(count + ' ' +
                     (m_games->rowCount() > 0  ? tr("Click one to replay it.")
                      : m_games->isSearching() ? tr("Searching…")
                                               : QString()));
}

} // namespace playbench
