#include "views/nim/GamesPanel.h"

#include "models/engine/text/Wording.h"
#include "rules/text/Text.h"

namespace playbench {

GamesPanel::GamesPanel(GameTableModel* games)
    : m_games(games), m_table(makeTable(games, tr("Games played"), GameTableModel::Tower)) {
    m_goTo->setAccessibleName(tr("Go to game"));
    m_goTo->setPlaceholderText(tr("Go to…"));
    m_goTo->setMaximumWidth(15 * theme::grid);
    m_earlier->setAutoRaise(true);
    m_later->setAutoRaise(true);

    QLabel* empty = makeLabel(tr("Each game appears here. Choose one to replay it."),
                              theme::Type::Body, Tone::Muted);
    empty->setAlignment(Qt::AlignCenter);
    (new QVBoxLayout(m_table->viewport()))->addWidget(empty);
    connect(games, &GameTableModel::windowChanged, empty,
            [games, empty] { empty->setVisible(games->played() == 0); });

    m_tabs->addTab(tr("Games"), m_table);
    m_tabs->addTab(tr("Problems"), m_problems);
    for (QWidget* control : std::initializer_list<QWidget*>{m_goTo, m_earlier, m_later}) {
        m_tabs->header()->addWidget(control);
    }
    column()->addWidget(m_tabs, 1);
    column()->addWidget(m_note);
    setProblems({}, false);
    setNote({});

    const auto choose = [this](const QModelIndex& row) {
        setNote({});
        emit chosen(m_games->firstGame() + static_cast<std::uint64_t>(row.row()));
    };
    connect(m_table, &QTableView::clicked, this, choose);
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [choose](const QItemSelection& rows) {
                if (!rows.isEmpty()) {
                    choose(rows.front().topLeft());
                }
            });
    connect(m_goTo, &QLineEdit::returnPressed, this, &GamesPanel::goToTypedGame);
    connect(m_earlier, &QToolButton::clicked, this,
            [games] { games->reveal(games->firstGame() - 1); });
    connect(m_later, &QToolButton::clicked, this,
            [games] { games->reveal(games->firstGame() + GameTableModel::windowSize); });
    connect(games, &GameTableModel::rowsInserted, this, &GamesPanel::selectWanted);
    connect(games, &GameTableModel::windowChanged, this, &GamesPanel::showWindow);
    connect(games, &GameTableModel::missing, this, [this](std::uint64_t number) {
        setNote(tr("Game %1 was not kept. For your own player, Playbench keeps the first 1,000 "
                   "games and the first of each kind of loss.")
                    .arg(countText(number)));
    });
    showWindow();
}

void GamesPanel::setProblems(const QString& report, bool bringToFront) {
    constexpr int problemsTab = 1;
    m_problems->setReport(report);
    m_tabs->setTabShown(problemsTab, !report.isEmpty());
    if (bringToFront) {
        m_tabs->bar()->setCurrentIndex(problemsTab);
    }
}

void GamesPanel::goToTypedGame() {
    try {
        m_wanted = Range{"The game", 0, m_games->played() - 1}.parse(m_goTo->text().toStdString());
        setNote({});
        m_games->reveal(*m_wanted);
        selectWanted();
    } catch (const InputError& error) {
        setNote(qString(error.what()));
    }
}

void GamesPanel::selectWanted() {
    if (m_wanted &&
        *m_wanted - m_games->firstGame() < static_cast<std::uint64_t>(m_games->rowCount())) {
        const QModelIndex row =
            m_games->index(static_cast<int>(*m_wanted - m_games->firstGame()), 0);
        m_wanted.reset();
        m_table->clearSelection();
        m_table->setCurrentIndex(row);
        m_table->scrollTo(row, QAbstractItemView::PositionAtCenter);
    }
}

void GamesPanel::showWindow() {
    m_goTo->setEnabled(m_games->played() > 0);
    m_earlier->setEnabled(m_games->firstGame() > 0);
    m_later->setEnabled(m_games->firstGame() + GameTableModel::windowSize < m_games->played());
    if (m_games->played() == 0) {
        m_wanted.reset();
        setNote({});
    }
}

void GamesPanel::setNote(const QString& text) {
    m_note->setText(text);
    m_note->setVisible(!text.isEmpty());
}

} // namespace playbench
