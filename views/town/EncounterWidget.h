#pragma once

#include "models/town/TownModel.h"
#include "views/widgets/Tween.h"

namespace playbench {

/// One encounter, large: both baskets, each verdict and its reason, the coin, and the outcome.
class EncounterWidget : public QWidget {
    Q_OBJECT

public:
    explicit EncounterWidget(TownModel* town);

    /// With no encounter, shows the introduction.
    void showEncounter(std::optional<Encounter> encounter);

    /// An encounter that has not happened, and is marked so.
    void showTrial(const Encounter& encounter);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintIntroduction(QPainter& painter, QRectF area) const;
    void paintParty(QPainter& painter, const QRectF& area, qreal pictureHeight, bool first) const;
    void paintCoin(QPainter& painter, const QRectF& area) const;
    QString reasonFor(bool first) const;

    const TownModel* m_town;
    std::optional<Encounter> m_encounter;
    bool m_isTrial = false;
    Tween m_tween{this};
};

} // namespace playbench
