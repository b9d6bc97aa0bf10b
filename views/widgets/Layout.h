#pragma once

#include <QBoxLayout>

/// These functions build a box layout from a list of its contents.
namespace playbench {

/// One entry of a box layout: a widget, a nested layout or empty space, with its stretch factor.
struct LayoutPart {
    LayoutPart(QWidget* part, int share = 0, Qt::Alignment side = {})
        : widget(part), stretch(share), alignment(side) {}
    LayoutPart(QLayout* part, int share = 0) : layout(part), stretch(share) {}
    constexpr LayoutPart() = default;

    QWidget* widget = nullptr;
    QLayout* layout = nullptr;
    int stretch = 1;
    Qt::Alignment alignment;
};

/// A layout entry that is empty space with a stretch factor of 1.
inline constexpr LayoutPart spacer;

using LayoutParts = std::initializer_list<LayoutPart>;

void addTo(QBoxLayout* layout, LayoutParts parts);

/// These two create a layout with no margins. A `spacing` of -1 uses the parent layout's spacing.
QHBoxLayout* makeRow(LayoutParts parts, int spacing = -1);
QVBoxLayout* makeColumn(LayoutParts parts, int spacing = -1);

} // namespace playbench
