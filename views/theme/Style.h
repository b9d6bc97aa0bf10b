#pragma once

#include <QProxyStyle>

namespace playbench {

/// The application's widget style: Qt's Fusion style, made flat and rounded.
class Style : public QProxyStyle {
public:
    /// Set one of these two dynamic properties to true on a widget to change how it is drawn.
    static constexpr auto primaryProperty = "primary"; ///< Marks the page's main button.
    static constexpr auto invalidProperty = "invalid"; ///< Marks a field that holds bad input.

    Style();

    using QProxyStyle::polish;
    void polish(QWidget* widget) override;
    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override;
    void drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                     const QWidget* widget) const override;
    void drawComplexControl(ComplexControl control, const QStyleOptionComplex* option,
                            QPainter* painter, const QWidget* widget) const override;
    QSize sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& size,
                           const QWidget* widget) const override;
    QRect subElementRect(SubElement element, const QStyleOption* option,
                         const QWidget* widget) const override;
    int pixelMetric(PixelMetric metric, const QStyleOption* option,
                    const QWidget* widget) const override;
    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* result) const override;
};

} // namespace playbench
