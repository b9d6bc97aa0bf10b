#pragma once

#include <QElapsedTimer>
#include <QHash>
#include <QWidget>

#include <array>

namespace playbench {

/// Enlarges the text for a projector, and with it the controls, pictures and plots, by scaling
/// the screen as a high-density one is scaled. So no page has to allow for it, and nothing that
/// fitted before is clipped.
class TextSize : public QObject {
    Q_OBJECT

public:
    static constexpr std::array percentages{100, 110, 125, 150, 175, 200, 250};

    /// Starts at the remembered size, or the nearest below it that the screen has room for.
    explicit TextSize(QWidget* window);
    ~TextSize() override;

    int percent() const { return m_percent; }

    /// Whether the screen can hold the smallest window at this size.
    bool hasRoomFor(int percent) const;

    /// Moves so many places along `percentages`, as far as there is room.
    void step(int places);
    void reset() { step(-static_cast<int>(percentages.size())); }

private:
    void setPercent(int percent);
    void scaleScreens();

    QWidget* m_window;
    int m_percent = 100;
    Qt::WindowStates m_state; ///< before a run of quick steps
    QElapsedTimer m_sinceStep;
    QHash<QString, qreal> m_ownFactors; ///< each screen's scale at 100%, by its name
};

} // namespace playbench
