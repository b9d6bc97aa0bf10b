#include "views/grading/TournamentSection.h"

#include "models/nim/WindowRules.h"
#include "views/theme/Painting.h"
#include "views/widgets/Card.h"
#include "views/widgets/Remember.h"

#include <QHeaderView>
#include <QHelpEvent>
#include <QStyledItemDelegate>
#include <QToolTip>

namespace playbench {
namespace {

class CrossTableDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const theme::Colours& colours = theme::colours();
        if (index.column() < TournamentModel::FirstOpponent) {
            return drawText(*painter, option.rect.adjusted(6, 0, -6, 0), index.data().toString(),
                            theme::Type::Heading,
                            index.column() == TournamentModel::Name ? colours.text : colours.muted,
                            index.data(Qt::TextAlignmentRole).toInt());
        }
        const QVariant share = index.data(TournamentModel::shareRole);
        const double lead = share.toDouble() - 0.5;
        const QColor fill = share.isValid()
                                ? theme::faded(lead >= 0 ? colours.accent : colours.series[1],
                                               0.06 + std::abs(lead))
                                : colours.window;
        drawBox(*painter, option.rect.adjusted(1, 1, -1, -1), 4, fill,
                option.state.testFlag(QStyle::State_HasFocus) ? colours.text : QColor());
        drawText(*painter, option.rect, index.data().toString(), theme::Type::Strong, colours.text);
    }

    // Not Qt::ToolTipRole, which would take a player's name for HTML.
    bool helpEvent(QHelpEvent* event, QAbstractItemView* view,
                   const QStyleOptionViewItem& /*option*/, const QModelIndex& index) override {
        const QString text = index.data(Qt::AccessibleTextRole).toString();
        QToolTip::showText(event->globalPos(), text.isEmpty() ? text : plainToolTip(text), view);
        return true;
    }
};

} // namespace

TournamentSection::TournamentSection(ClassModel* graded, QWidget* page)
    : Section(page), m_class(graded) {
    buildStage();
    buildPanel();

    m_progress->setAccessibleName(tr("Progress"));
    addShortcut(m_main, Qt::Key_F5);
    runBar->addWidget(m_main);
    runBar->addSpacing(theme::grid);
    runBar->addWidget(m_progress, 1);
    connect(m_main, &QPushButton::clicked, this,
            [this] { m_tournament.isRunning() ? m_tournament.stop() : start(); });
    connect(&m_tournament, &TournamentModel::changed, this, &TournamentSection::showState);
    showState();
}

void TournamentSection::addPlayer(const QString& player) {
    m_list->appendPlainText(player);
}

void TournamentSection::buildStage() {
    QTableView* table =
        makeTable(&m_tournament, tr("Standings and cross table"), TournamentModel::Name);
    table->setItemDelegate(new CrossTableDelegate(table));
    table->setSelectionMode(QAbstractItemView::NoSelection);
    table->verticalHeader()->setDefaultSectionSize(5 * theme::grid);
    const auto sizeColumns = [header = table->horizontalHeader()] {
        header->setSectionResizeMode(QHeaderView::Fixed);
        header->setDefaultSectionSize(46);
        header->resizeSection(TournamentModel::Rank, 56);
        header->resizeSection(TournamentModel::Name, 216);
        header->resizeSection(TournamentModel::Wins, 76);
    };
    connect(&m_tournament, &TournamentModel::modelReset, table, sizeColumns);
    sizeColumns();

    auto* card = new Card;
    card->column()->addWidget(m_headline);
    card->column()->addWidget(m_detail);
    card->column()->addWidget(table, 1);
    stage->addWidget(card);
}

void TournamentSection::buildPanel() {
    m_list->setTabChangesFocus(true);
    m_list->setLineWrapMode(QPlainTextEdit::NoWrap);
    m_list->setAcceptDrops(false);
    m_list->setFixedHeight(11 * theme::grid);
    m_players->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    for (QWidget* field :
         std::initializer_list<QWidget*>{m_who, m_players, m_tower, m_games, m_seed}) {
        panel->addWidget(field);
    }
    panel->addStretch();

    // Any text is kept: a player that has gone is pointed out at the start.
    const QString playersKey = "class/tournament-players";
    const TextCheck anyText = [](const std::string&) {};
    m_list->setPlainText(recall(playersKey, anyText).value_or(m_list->toPlainText()));
    connect(m_list, &QPlainTextEdit::textChanged, this,
            [=, this] { memorise(playersKey, m_list->toPlainText(), anyText); });
    remember("class/tournament-who", m_who);
    remember("class/tournament-games", m_games);
    remember("class/tournament-seed", m_seed);
}

Lineup TournamentSection::lineup() const {
    QStringList players = m_list->toPlainText().split('\n');
    players.removeIf([](const QString& line) { return line.trimmed().isEmpty(); });
    return {m_who->choice() == 0 ? m_class : nullptr, players};
}

/// Reads every field, so that each one at fault gets its note.
std::optional<TournamentSettings> TournamentSection::readSettings() {
    TournamentSettings settings{.programs = windowRules()};
    const auto entries = m_players->attempt([this] { return lineup().entries(); });
    const auto games = m_games->value();
    const auto seed = m_seed->value();
    if (!m_tower->readInto(settings) || !entries || !games || !seed) {
        return std::nullopt;
    }
    settings.games = *games;
    settings.seed = *seed;
    return settings;
}

QString TournamentSection::command() {
    const auto settings = readSettings();
    return settings ? lineup().command(*settings) : QString();
}

void TournamentSection::start() {
    if (const auto settings = readSettings()) {
        m_players->attempt([&] {
            m_tournament.start(lineup().entries(), *settings);
            return true;
        });
    }
}

void TournamentSection::showState() {
    relabel(m_main, m_tournament.isRunning() ? "stop" : "trophy",
            m_tournament.isRunning() ? tr("Stop") : tr("Start"));
    m_progress->setValue(qRound(100 * m_tournament.progress()));
    m_headline->setText(m_tournament.headline());
    QString detail = tr("Each tower is played from both sides. A cell is the row's percentage of "
                        "wins against that column.");
    if (m_tournament.leftOut() > 0) {
        detail += ' ' + tr("Left out for want of a player that runs: %1.")
                            .arg(countText(m_tournament.leftOut(), "team"));
    }
    m_detail->setText(detail);
}

} // namespace playbench
