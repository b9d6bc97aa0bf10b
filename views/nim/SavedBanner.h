#pragma once

#include "models/support/FileWatcher.h"
#include "views/widgets/Controls.h"

#include <QCheckBox>

namespace playbench {

/// A banner that appears when a player's file is saved, and offers to run the player again.
class SavedBanner : public QWidget {
    Q_OBJECT

public:
    SavedBanner();

    /// Watches the files of these players; built-in players are ignored. Hides the banner, unless
    /// "Run on every save" is ticked and the files are the same as before.
    void watchPlayers(const QStringList& players);

signals:
    /// Emitted when the player should be run again: on a click, or on a save if the user chose "Run
    /// on every save".
    void accepted();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    FileWatcher m_watcher;
    QStringList m_paths;
    QCheckBox* m_always = new QCheckBox(tr("Run on every save"));
};

} // namespace playbench
