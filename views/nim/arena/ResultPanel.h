#pragma once

#include "models/nim/Commentary.h"
#include "views/widgets/Card.h"
#include "views/widgets/Controls.h"

namespace playbench {

/// The card that a game or a match ends on, with what to do next.
class ResultPanel : public Card {
    Q_OBJECT

public:
    static constexpr int leastWidth = 34 * theme::grid;

    explicit ResultPanel(QWidget* arena);

    /// It has room for four lines.
    void setText(const ResultText& text);
    QPushButton* addButton(const QString& icon, const QString& text);

    /// From now on its lines and its buttons are a click away.
    void fold();

    /// In the middle of `room`, with type as large as fits. It is wider than a narrow room.
    void fitIn(const QRect& room);

private:
    void scaleType(qreal scale);

    QWidget* m_details = new QWidget;
    QRect m_room;
    QLabel* m_title = makeLabel();
    QLabel* m_figure = makeLabel({}, theme::Type::Body, Tone::Accent);
    QLabel* m_subtitle = makeLabel();
    std::array<QLabel*, 4> m_lines{makeLabel(), makeLabel(), makeLabel(), makeLabel()};
};

} // namespace playbench
