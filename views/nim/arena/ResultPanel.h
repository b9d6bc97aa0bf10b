#pragma once

#include "models/nim/Commentary.h"
#include "views/widgets/Card.h"
#include "views/widgets/Controls.h"

namespace playbench {

/// The card that shows the result of a game or a match, with buttons for what to do next.
class ResultPanel : public Card {
    Q_OBJECT

public:
    static constexpr int minWidth = 34 * theme::grid;

    explicit ResultPanel(QWidget* arena);

    /// Shows the text. Only the first four of its `lines` are shown.
    void setText(const ResultText& text);
    QPushButton* addButton(const QString& icon, const QString& text);

    /// Hides the lines and buttons behind a "Details" button.
    void collapseDetails();

    /// Centres the card in `room`, with the largest fonts that fit. The card is never narrower than
    /// `minWidth`, even if `room` is.
    void fitIn(const QRect& room);

private:
    void scaleFonts(qreal scale);

    QWidget* m_details = new QWidget;
    QRect m_room;
    QLabel* m_title = makeLabel();
    QLabel* m_figure = makeLabel({}, theme::Type::Body, Tone::Accent);
    QLabel* m_subtitle = makeLabel();
    std::array<QLabel*, 4> m_lines{makeLabel(), makeLabel(), makeLabel(), makeLabel()};
};

} // namespace playbench
