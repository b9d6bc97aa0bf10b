#pragma once

#include "views/town/TownFiles.h"
#include "views/widgets/Field.h"

#include <QButtonGroup>

namespace playbench {

class PreferencesPanel;

/// The Town page's Edit tab, for the town's size, seed, kids, houses and preferences.
class EditPanel : public QWidget {
    Q_OBJECT

public:
    EditPanel(TownModel* town, TownDocument* document, TownFiles* files);

    /// Returns the combo box of sample towns. It is not in this panel's layout, so that the page
    /// can keep it in view.
    QComboBox* townList() const { return m_choice; }

    PreferencesPanel* preferences() const { return m_preferences; }
    void showPreferences() { m_parts.buttons().back()->click(); }

    /// Opens the generated town or the sample that was shown when the program last ran.
    void restoreLastTown();

private:
    void layOut();
    void chooseTown();
    void generate();
    /// Restarts the town with the typed percentage of kids for each preference.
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
