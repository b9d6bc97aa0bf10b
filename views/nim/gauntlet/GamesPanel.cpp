#include "views/nim/gauntlet/GamesPanel.h"

#include "models/engine/nim/gauntlet/ExplanationText.h"
#include "models/engine/text/Wording.h"

namespace playbench {
namespace {

/// Returns the kind of game for an item of the filter list, or nullopt for "All games".
std::optional<GameKind> kindAt(int choice) {
    return choice == 0 ? std::nullopt : std::optional(gameKinds.at(choice - 1));
}

} // namespace

GamesPanel::GamesPanel(GauntletModel* gauntlet)
    : m_gauntlet(gauntlet), m_games(gauntlet->games()),
      m_table(makeTable(m_games, tr("Games played"), GameTableModel::Reason)) {
    m_filter->setAccessibleName(tr("Which games"));
    m_filter->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_filter->addItem(tr("All games"));
    m_filter->addItems(QStringList(gameKinds.size()));
    m_goTo->setAccessibleName(tr("Go to game"));
    m_goTo->setPlaceholderText(tr("Go to…"));
    m_goTo->setMaximumWidth(15 * theme::grid);
    m_earlier->setAutoRaise(true);
    m_later->setAutoRaise(true);
    m_problem->hide();

    addTo(column(),
          {makeRow({m_filter, {m_count, 1}, m_goTo, m_earlier, m_later}), m_problem, {m_table, 1}});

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
        if (m_games->isFollowing()) {
            m_table->scrollToBottom();
        } else {
            m_table->scrollToTop();
        }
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
            parseNumber(Range{"The game", 1, m_games->played()}, m_goTo->text()) - 1;
        m_filter->setCurrentIndex(0);
        m_games->showFrom(number);
        emit chosen(number);
    } catch (const InputError& error) {
        m_problem->setText(messageOf(error));
        m_problem->show();
    }
}

void GamesPanel::showWindow() {
    if (!isVisible()) {
        return;
    }
    for (int choice = 1; const GameKind kind : gameKinds) {
        const QString words = kindText(kind, m_gauntlet->result().isSolved);
        m_filter->setItemText(choice++, words.front().toUpper() + words.mid(1));
    }
    m_goTo->setEnabled(m_games->played() > 0);
    m_earlier->setEnabled(m_games->hasEarlier());
    m_later->setEnabled(!m_games->isFollowing());
    const std::optional<GameKind> kind = kindAt(m_filter->currentIndex());
    const QString games = countText(m_games->count(kind), "game");
    const QString count =
        kind ? tr("%1 by %2: %3.").arg(m_filter->currentText(), m_gauntlet->sideNames()[0], games)
             : games + '.';
    QString hint;
    if (m_games->rowCount() > 0) {
        hint = tr("Click one to replay it.");
    } else if (m_games->isSearching()) {
        hint = tr("Searching…");
    }
    m_count->setText(count + ' ' + hint);
}

} // namespace playbench
