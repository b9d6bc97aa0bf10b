#include "views/widgets/Layout.h"

namespace playbench {
namespace {

template <typename Box>
Box* makeBox(LayoutParts parts, int spacing) {
    auto* box = new Box;
    box->setContentsMargins({});
    box->setSpacing(spacing);
    addTo(box, parts);
    return box;
}

} // namespace

void addTo(QBoxLayout* layout, LayoutParts parts) {
    for (const LayoutPart& part : parts) {
        if (part.widget != nullptr) {
            layout->addWidget(part.widget, part.stretch, part.alignment);
        } else if (part.layout != nullptr) {
            layout->addLayout(part.layout, part.stretch);
        } else {
            layout->addStretch(part.stretch);
        }
    }
}

QHBoxLayout* makeRow(LayoutParts parts, int spacing) {
    return makeBox<QHBoxLayout>(parts, spacing);
}

QVBoxLayout* makeColumn(LayoutParts parts, int spacing) {
    return makeBox<QVBoxLayout>(parts, spacing);
}

} // namespace playbench
