#include "views/nim/SavedBanner.h"

#include "models/programs/PlayerSpec.h"
#include "views/theme/Painting.h"

namespace playbench {

SavedBanner::SavedBanner() {
    QLabel* message = makeLabel({}, theme::Type::Strong);
    QPushButton* again = makeButton("play", tr("Run again"));
    QPushButton* always = makeButton("reset", tr("Run on every save"));
    QToolButton* dismiss = makeIconButton("close", tr("Not now"));
    dismiss->setAutoRaise(true);

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(2 * theme::grid, theme::grid, theme::grid, theme::grid);
    row->addWidget(message, 1);
    row->addWidget(again);
    row->addWidget(always);
    row->addWidget(dismiss);
    hide();

    connect(always, &QPushButton::clicked, this, [this] { m_always = true; });
    connect(always, &QPushButton::clicked, this, &SavedBanner::accepted);
    connect(again, &QPushButton::clicked, this, &SavedBanner::accepted);
    connect(dismiss, &QToolButton::clicked, this, &QWidget::hide);
    connect(&m_watcher, &FileWatcher::saved, this, [this, message](const QString& fileName) {
        message->setText(tr("%1 was saved.").arg(fileName));
        show();
        if (m_always) {
            emit accepted();
        }
    });
}

void SavedBanner::watchPlayers(const std::vector<std::string>& players) {
    QStringList paths;
    for (const std::string& player : players) {
        paths << PlayerSpec(player).path;
    }
    // Leave to run on every save was given for these files, and not for the next ones.
    m_always = m_always && paths == m_paths;
    m_paths = paths;
    m_watcher.watch(paths);
    hide();
}

void SavedBanner::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    drawBox(painter, rect(), theme::cardRadius, theme::colours().accentWash);
}

} // namespace playbench
