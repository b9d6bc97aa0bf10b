#pragma once

#include "models/town/Narration.h"

#include <QWidget>

namespace playbench {

/// How each preference has fared, best first, in a row or a column. As many are shown as fit.
class RankingView : public QWidget {
    Q_OBJECT

public:
    explicit RankingView(Qt::Orientation orientation);

    void setRanking(std::vector<PreferenceStanding> ranking);
    const std::vector<PreferenceStanding>& ranking() const { return m_ranking; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Qt::Orientation m_orientation;
    std::vector<PreferenceStanding> m_ranking;
};

} // namespace playbench
