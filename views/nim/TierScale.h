#pragma once

#include "models/engine/nim/gauntlet/Gauntlet.h"

#include <QWidget>

namespace playbench {

/// Left's win rate on a scale with the rates that earn points. It hides where none can be earned.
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
