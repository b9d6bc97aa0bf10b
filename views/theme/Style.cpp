#include "views/theme/Style.h"

#include "views/theme/FocusRing.h"
#include "views/theme/Painting.h"

#include <QComboBox>
#include <QStyleOption>

namespace playbench {
namespace {

using theme::colours;
using theme::grid;

bool hasProperty(const QWidget* widget, const char* property) {
    return widget != nullptr && widget->property(property).toBool();
}

bool isIn(const QStyleOption* option, QStyle::StateFlag state) {
    return option->state.testFlag(state);
}

bool showsFocus(const QStyleOption* option) {
    return isIn(option, QStyle::State_HasFocus) && isIn(option, QStyle::State_KeyboardFocusChange);
}

bool looksPrimary(const QStyleOption* option, const QWidget* widget) {
    return hasProperty(widget, Style::primaryProperty) && isIn(option, QStyle::State_Enabled);
}

/// Returns whether the widget is drawn with its own focus outline. Flat buttons and check boxes are
/// not.
bool drawsOwnFocus(const QWidget* widget) {
    return widget != nullptr &&
           (widget->inherits("QPushButton") || widget->inherits("QTabBar") ||
            (widget->inherits("QToolButton") && !hasProperty(widget, "autoRaise")));
}

void drawButton(const QStyleOption* option, QPainter& painter, const QWidget* widget) {
    const bool pressed = isIn(option, QStyle::State_Sunken) || isIn(option, QStyle::State_On);
    const bool hovered =
        isIn(option, QStyle::State_MouseOver) && isIn(option, QStyle::State_Enabled);
    const bool flat = isIn(option, QStyle::State_AutoRaise);
    if (looksPrimary(option, widget)) {
        QColor fill = colours().accent;
        if (pressed) {
            fill = fill.darker(125);
        } else if (hovered) {
            fill = fill.darker(110);
        }
        drawBox(painter, option->rect, theme::controlRadius, fill);
    } else if (!flat || pressed || hovered) {
        QColor fill = colours().surface;
        if (pressed) {
            fill = colours().accentWash;
        } else if (hovered) {
            fill = colours().sunken;
        }
        drawBox(painter, option->rect, theme::controlRadius, fill,
                flat ? QColor() : colours().line);
    }
    if (showsFocus(option)) {
        drawBox(painter, option->rect, theme::controlRadius, {},
                looksPrimary(option, widget) ? colours().text : colours().accent, 2);
    }
}

void drawField(const QStyleOption* option, QPainter& painter, const QWidget* widget) {
    const bool invalid = hasProperty(widget, Style::invalidProperty);
    const bool focused = isIn(option, QStyle::State_HasFocus);
    QColor border = colours().line;
    if (invalid) {
        border = colours().danger;
    } else if (focused) {
        border = colours().accent;
    }
    drawBox(painter, option->rect, theme::controlRadius,
            isIn(option, QStyle::State_Enabled) ? colours().surface : colours().window, border,
            invalid || focused ? 2 : 1);
}

void drawChevron(QPainter& painter, QPointF centre) {
    const PainterState saved(painter);
    painter.setPen(QPen(colours().muted, 1.6, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(
        QPolygonF({centre + QPointF(-4, -2), centre + QPointF(0, 2), centre + QPointF(4, -2)}));
}

/// Draws the track of a slider or progress bar, filled up to `share` (0 to 1).
void drawTrack(QPainter& painter, const QRectF& area, qreal share) {
    QRectF track(area.left(), area.center().y() - 3, area.width(), 6);
    drawBox(painter, track, 3, colours().line);
    track.setWidth(track.width() * share);
    drawBox(painter, track, 3, colours().accent);
}

} // namespace

Style::Style() : QProxyStyle("Fusion") {}

void Style::polish(QWidget* widget) {
    QProxyStyle::polish(widget);
    constexpr std::array ringed{"QGraphicsView", "QPlainTextEdit", "QTextEdit", "QTableView"};
    if (std::ranges::any_of(ringed, std::bind_front(&QWidget::inherits, widget))) {
        FocusRing::addTo(widget);
    }
}

void Style::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                          const QWidget* widget) const {
    switch (element) {
    case PE_PanelButtonCommand:
    case PE_PanelButtonTool:
        return drawButton(option, *painter, widget);
    case PE_PanelLineEdit:
        if (const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option);
            frame != nullptr && frame->lineWidth > 0) {
            drawField(option, *painter, widget);
        }
        return;
    case PE_FrameFocusRect:
        if (showsFocus(option) && !drawsOwnFocus(widget)) {
            drawBox(*painter, option->rect, 3, {}, colours().accent,
                    hasProperty(widget, "autoRaise") ? 2 : 1);
        }
        return;
    case PE_PanelItemViewItem:
        if (isIn(option, State_Selected)) {
            painter->fillRect(option->rect, colours().accentWash);
        }
        return;
    case PE_IndicatorCheckBox: // Fusion's outline is invisible in the dark theme.
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        return drawBox(*painter, option->rect, 2, {}, colours().muted);
    case PE_Frame:
        return drawBox(*painter, option->rect, 0, {}, colours().line);
    case PE_FrameTabWidget:
    case PE_FrameTabBarBase:
    case PE_PanelScrollAreaCorner:
        return;
    default:
        QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

void Style::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                        const QWidget* widget) const {
    const QRect area = option->rect;
    switch (element) {
    case CE_PushButtonLabel: {
        QStyleOptionButton label = *qstyleoption_cast<const QStyleOptionButton*>(option);
        if (looksPrimary(option, widget)) {
            label.palette.setColor(QPalette::ButtonText, colours().onAccent);
        }
        label.text.prepend(label.icon.isNull() ? "" : " ");
        return QProxyStyle::drawControl(element, &label, painter, widget);
    }
    case CE_ProgressBar: {
        const auto* bar = qstyleoption_cast<const QStyleOptionProgressBar*>(option);
        return drawTrack(*painter, area,
                         std::max(0, bar->progress) / std::max<qreal>(1, bar->maximum));
    }
    case CE_HeaderSection:
    case CE_HeaderEmptyArea:
        painter->fillRect(area, colours().surface);
        return painter->fillRect(area.left(), area.bottom(), area.width(),
                                 isIn(option, State_Horizontal) ? 1 : 0, colours().line);
    case CE_HeaderLabel: {
        QStyleOptionHeader label = *qstyleoption_cast<const QStyleOptionHeader*>(option);
        label.palette.setColor(QPalette::ButtonText, colours().muted);
        if (label.orientation == Qt::Vertical) { // the margin would clip the label of a low row
            const int margin = pixelMetric(PM_HeaderMargin, option, widget);
            label.rect.adjust(0, -margin, 0, margin);
        }
        return QProxyStyle::drawControl(element, &label, painter, widget);
    }
    case CE_TabBarTabShape:
        if (isIn(option, State_Selected)) {
            drawBox(*painter, area.adjusted(0, 0, 0, -grid / 2), theme::controlRadius,
                    colours().accentWash, showsFocus(option) ? colours().accent : QColor(), 2);
        }
        return;
    case CE_MenuBarItem: {
        const bool open = isIn(option, State_Selected);
        painter->fillRect(area, open ? colours().accentWash : colours().window);
        return drawText(*painter, area,
                        qstyleoption_cast<const QStyleOptionMenuItem*>(option)->text,
                        theme::Type::Body, colours().text, Qt::AlignCenter | Qt::TextHideMnemonic);
    }
    case CE_MenuItem: {
        QStyleOptionMenuItem item = *qstyleoption_cast<const QStyleOptionMenuItem*>(option);
        item.state.setFlag(State_Selected, false); // Fusion would outline it
        if (isIn(option, State_Selected) && isIn(option, State_Enabled)) {
            drawBox(*painter, area.adjusted(grid / 2, 0, -grid / 2, 0), theme::controlRadius,
                    colours().accentWash);
        }
        return QProxyStyle::drawControl(element, &item, painter, widget);
    }
    case CE_MenuBarEmptyArea:
        return painter->fillRect(area, colours().window);
    default:
        QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void Style::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option,
                               QPainter* painter, const QWidget* widget) const {
    switch (control) {
    case CC_ComboBox:
        drawField(option, *painter, widget);
        return drawChevron(
            *painter, QRectF(subControlRect(control, option, SC_ComboBoxArrow, widget)).center() -
                          QPointF(3, 0));
    case CC_Slider: {
        const QPointF knob(
            QRectF(subControlRect(control, option, SC_SliderHandle, widget)).center().x(),
            QRectF(option->rect).center().y());
        drawTrack(*painter, option->rect, knob.x() / option->rect.width());
        return drawBox(*painter, centredAt(knob, {16, 16}), 8,
                       showsFocus(option) ? colours().accent : colours().surface, colours().accent,
                       2);
    }
    case CC_ScrollBar:
        painter->fillRect(option->rect, colours().surface);
        return drawBox(
            *painter,
            subControlRect(control, option, SC_ScrollBarSlider, widget).adjusted(3, 3, -3, -3), 3,
            isIn(option, State_MouseOver) ? colours().muted : colours().line);
    default:
        QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
}

QSize Style::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& size,
                              const QWidget* widget) const {
    const QSize usual = QProxyStyle::sizeFromContents(type, option, size, widget);
    switch (type) {
    case CT_PushButton:
        return {size.width() + 3 * grid + 4, theme::controlHeight};
    case CT_ToolButton:
        return {theme::controlHeight, theme::controlHeight};
    case CT_LineEdit:
    case CT_ComboBox:
    case CT_TabBarTab:
        return {usual.width(), std::max(theme::controlHeight, usual.height())};
    case CT_ItemViewItem: // a drop-down list's rows
        return usual.expandedTo({0, 3 * grid});
    case CT_MenuBarItem:
        return usual + QSize(grid / 2, grid / 2);
    case CT_MenuItem:
        return usual + QSize(grid, usual.height() > 2 * grid ? grid : grid / 2);
    case CT_Slider:
        return usual.expandedTo({0, 3 * grid});
    default:
        return usual;
    }
}

QRect Style::subElementRect(SubElement element, const QStyleOption* option,
                            const QWidget* widget) const {
    const QRect usual = QProxyStyle::subElementRect(element, option, widget);
    return element == SE_LineEditContents ? usual.adjusted(5, 0, -5, 0) : usual;
}

int Style::pixelMetric(PixelMetric metric, const QStyleOption* option,
                       const QWidget* widget) const {
    switch (metric) {
    case PM_ButtonIconSize:
        return 18;
    case PM_ScrollBarExtent:
        return 12;
    case PM_MenuVMargin:
        return grid / 2;
    case PM_SliderLength:
        return 18;
    case PM_HeaderMargin:
    case PM_FocusFrameHMargin: // the padding of a table's cells
        return 6;
    case PM_LayoutHorizontalSpacing:
    case PM_LayoutVerticalSpacing:
        return grid;
    default:
        return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

int Style::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                     QStyleHintReturn* result) const {
    switch (hint) {
    case SH_ComboBox_Popup:
    case SH_ComboBox_AllowWheelScrolling: // scrolling a panel must not change a setting
    case SH_EtchDisabledText:
    case SH_UnderlineShortcut:
    case SH_ItemView_ActivateItemOnSingleClick:
        return 0;
    case SH_Slider_AbsoluteSetButtons:
        return Qt::LeftButton;
    default:
        return QProxyStyle::styleHint(hint, option, widget, result);
    }
}

} // namespace playbench
