#pragma once

#include "views/scores/NoticeBar.h"

#include <functional>

namespace playbench {

/// Exporting and clearing one game's scores, as entries of a page's File menu.
class ScoreActions : public QObject {
    Q_OBJECT

public:
    using Csv = std::function<std::string()>;

    /// The page's accessible name must be the game's.
    ScoreActions(QWidget* page, NoticeBar* notices, Csv csv);

signals:
    void clearingConfirmed();

private:
    void askWhereToExport();
    void exportTo(const QString& path);
    void askWhetherToClear();

    QWidget* m_page;
    NoticeBar* m_notices;
    Csv m_csv;
};

} // namespace playbench
