#pragma once

#include "models/town/TownDocument.h"
#include "views/widgets/Controls.h"

#include <QSlider>

namespace playbench {

/// A slider for each preference's share of the kids. Built-ins that were not set share the rest.
class ShareSliders : public QWidget {
    Q_OBJECT

public:
    ShareSliders(const TownModel* town, TownDocument* document);

private:
    struct Row {
        QLabel* name;
        QSlider* slider;
        QLabel* share;
    };

    void addRow();
    void showTown();
    void setShare(PreferenceId preference);

    const TownModel* m_town;
    TownDocument* m_document;
    std::vector<Row> m_rows; ///< by preference
    QGridLayout* m_grid = new QGridLayout;
    QLabel* m_problem = makeLabel({}, theme::Type::Body, Tone::Danger);
};

} // namespace playbench
