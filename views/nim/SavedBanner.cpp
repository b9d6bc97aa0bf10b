#include "views/nim/SavedBanner.h"

#include "models/engine/nim/players/PlayerSpec.h"
#include "views/theme/Painting.h"

namespace playbench {

SavedBanner::SavedBanner() {
    QLabel* message = makeLabel({}, theme::Type::Strong);
    QPushButton* again = makeButton("play", tr("Run again"));
    QToolButton* dismiss = makeIconButton("close", tr("Not now"));
    dismiss->setAutoRaise(true);

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(2 * theme::grid, theme::grid, theme::grid, theme::grid);
    addTo(row, {{message, 1}, again, m_always, dismiss});
    hide();

    connect(m_always, &QCheckBox::clicked, this, [this](bool ticked) {
        if (ticked) {
            emit accepted();
        }
    });
    connect(again, &QPushButton::clicked, this, &SavedBanner::accepted);
    connect(dismiss, &QToolButton::clicked, this, [this] {
        m_always->setChecked(false);
        hide();
    });
    connect(&m_watcher, &FileWatcher::saved, this, [this, message](const QString& fileName) {
        message->setText(tr("%1 was saved.").arg(fileName));
        show();
        if (m_always->isChecked()) {
            emit accepted();
        }
    });
}

void SavedBanner::watchPlayers(const QStringList& players) {
    QStringList paths;
    for (const QString& player : players) {
        paths << PlayerSpec(player).path;
    }
    // Permission to run on every save does not carry over to other files.
    m_always->setChecked(m_always->isChecked() && paths == m_paths);
    m_paths = paths;
    m_watcher.watch(paths);
    setVisible(m_always->isChecked());
}

void SavedBanner::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    drawBox(painter, rect(), theme::cardRadius, theme::colours().accentWash);
}

} // namespace playbench
