#pragma once

#include "models/support/FileWatcher.h"
#include "views/widgets/Controls.h"

#include <QCheckBox>

namespace playbench {

/// Appears when a player's file is saved, and offers to run it again. It runs nothing unasked.
class SavedBanner : public QWidget {
    Q_OBJECT

public:
    SavedBanner();

    /// Takes the texts of players, of which only files count. The offer goes away, unless it
    /// stands for every save of these same files.
    void watchPlayers(const QStringList& players);

signals:
    void accepted();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    FileWatcher m_watcher;
    QStringList m_paths;
    QCheckBox* m_always = new QCheckBox(tr("Run on every save"));
};

} // namespace playbench
