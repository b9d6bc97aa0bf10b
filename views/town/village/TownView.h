#pragma once

#include "models/town/village/HistoryModel.h"
#include "views/scene/SceneView.h"

namespace playbench {

/// The base class of VillageView and CrowdView. It handles selecting a kid or a basket, and sending
/// a kid to a house or a friend, by mouse or keyboard.
class TownView : public SceneView {
    Q_OBJECT

public:
    /// Handles Enter. The first call picks up the selected kid, and the second sends that kid to
    /// whoever is selected then.
    void send();

    /// Returns the rectangle of a resident or its basket, in scene coordinates.
    virtual QRectF areaOf(TownPick pick) const = 0;

protected:
    TownView(TownModel* town, HistoryModel* history, const QString& name);

    const TownModel& town() const { return *m_town; }
    virtual std::optional<TownPick> pickAt(QPointF inScene) const = 0;

    /// Lays the picture out to fill the view.
    virtual void arrange() = 0;

    void resizeEvent(QResizeEvent* event) override;
    void clicked(QPointF inScene) override { choose(pickAt(inScene)); }
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void drawForeground(QPainter* painter, const QRectF& exposed) override;

    /// Draws a highlight ring around `pick`, large enough to see at any zoom.
    void drawRing(QPainter& painter, TownPick pick, const QColor& colour) const;

private:
    void choose(std::optional<TownPick> pick);
    void sendTo(std::optional<TownPick> host);
    void moveChoice(int key);
    bool takesKey(const QKeyEvent& event) const;

    TownModel* m_town;
    HistoryModel* m_history;
    std::optional<Resident> m_kidToSend;  ///< set until its host is chosen
    std::optional<Resident> m_pressedKid; ///< the kid under the pressed mouse button
    std::optional<QPoint> m_dragPosition; ///< set only while a kid is dragged
};

} // namespace playbench
