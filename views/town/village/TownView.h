#pragma once

#include "models/town/village/HistoryModel.h"
#include "views/scene/SceneView.h"

namespace playbench {

/// What the village and the overview share: choosing a kid or a basket, and sending a kid to a
/// house or a friend, by the mouse or the keyboard.
class TownView : public SceneView {
    Q_OBJECT

public:
    /// What Enter does. The first time it takes the chosen kid, and then it sends that kid to
    /// whoever is chosen next.
    void send();

    /// In the scene.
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

    /// A ring that can be seen at any zoom.
    void drawRing(QPainter& painter, TownPick pick, const QColor& colour) const;

private:
    void choose(std::optional<TownPick> pick);
    void sendTo(std::optional<TownPick> host);
    void moveChoice(int key);
    bool takesKey(const QKeyEvent& event) const;

    TownModel* m_town;
    HistoryModel* m_history;
    std::optional<Resident> m_sent;  ///< a kid that is waiting for its host
    std::optional<Resident> m_held;  ///< a kid that the mouse is down on
    std::optional<QPoint> m_pointer; ///< while that kid is dragged
};

} // namespace playbench
