#pragma once

#include <QBoxLayout>

/// Rows and columns, written as the list of what they hold.
namespace playbench {

/// A widget or a layout, with its share of the spare room.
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

/// Empty space that takes the spare room.
inline constexpr LayoutPart spacer;

using LayoutParts = std::initializer_list<LayoutPart>;

void addTo(QBoxLayout* layout, LayoutParts parts);

/// Both have no margins. With no `spacing`, it is that of the layout around them.
QHBoxLayout* makeRow(LayoutParts parts, int spacing = -1);
QVBoxLayout* makeColumn(LayoutParts parts, int spacing = -1);

} // namespace playbench
