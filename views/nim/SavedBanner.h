#pragma once

#include "models/support/FileWatcher.h"
#include "views/widgets/Controls.h"

namespace playbench {

/// Appears when a player's file is saved, and offers to run it again. It runs nothing unasked.
class SavedBanner : public QWidget {
    Q_OBJECT

public:
    SavedBanner();

    /// Takes the texts of players, of which only files count. The offer goes away.
    void watchPlayers(const std::vector<std::string>& players);

signals:
    void accepted();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    FileWatcher m_watcher;
    QStringList m_paths;
    bool m_always = false;
};

} // namespace playbench
