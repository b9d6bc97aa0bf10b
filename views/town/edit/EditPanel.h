#pragma once

#include "views/town/TownFiles.h"
#include "views/widgets/Field.h"

#include <QButtonGroup>

namespace playbench {

class PreferencesPanel;

/// The one place where a town is changed: its size and seed, its kids and houses, its preferences.
class EditPanel : public QWidget {
    Q_OBJECT

public:
    EditPanel(TownModel* town, TownDocument* document, TownFiles* files);

    /// The list of towns, which the page puts where it is always in view.
    QComboBox* townList() const { return m_choice; }

    PreferencesPanel* preferences() const { return m_preferences; }
    void showPreferences() { m_parts.buttons().back()->click(); }

    /// Brings back the generated town or the sample that was last on show.
    void recallTown();

private:
    void layOut();
    void chooseTown();
    void generate();
    void changeShares();
    void changeSeed();
    void showDocument();
    void storeTown() const;

    TownModel* m_town;
    TownDocument* m_document;
    TownFiles* m_files;
    PreferencesPanel* m_preferences;
    QButtonGroup m_parts;
    QComboBox* m_choice = new QComboBox;
    NumberField* m_kids = new NumberField(tr("Kids"), kidsRange, 1);
    NumberField* m_houses = new NumberField(tr("Houses"), housesRange, 0);
    TextField* m_shares = new TextField(tr("Shares, %"), {});
    SeedField* m_seed = new SeedField;
};

} // namespace playbench
