#pragma once

#include "views/town/TownFiles.h"
#include "views/widgets/Field.h"

namespace playbench {

/// Which town is on show: a generated one of some size, a sample, or the user's own.

class TownChooser : public QWidget {
    Q_OBJECT

public:
    TownChooser(TownModel* town, TownDocument* document, TownFiles* files);

    /// Brings back the generated town or the sample that was last on show.
    void recallTown();

private:
    void chooseTown();
    void generate();
    void changeSeed();
    void showDocument();

    void memoriseTown() const;

    TownModel* m_town;
    TownDocument* m_document;
    TownFiles* m_files;
    ChoiceField* m_choice = new ChoiceField(tr("Town"), {});
    NumberField* m_kids = new NumberField(tr("Kids"), kidsRange, 1);
    NumberField* m_houses = new NumberField(tr("Houses"), housesRange, 0);
    SeedField* m_seed = new SeedField;
};

} // namespace playbench
