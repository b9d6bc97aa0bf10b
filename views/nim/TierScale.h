#pragma once

#include "models/engine/nim/gauntlet/Gauntlet.h"

#include <QWidget>

namespace playbench {

/// A bar that shows Left's win rate against the rates that earn points. It is hidden when the
/// gauntlet earns no points.
class TierScale : public QWidget {
    Q_OBJECT

public:
    TierScale();

    void showResult(const GauntletResult& result);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::optional<double> m_rate;
};

} // namespace playbench
