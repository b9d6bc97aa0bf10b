#pragma once

#include "models/town/TownDocument.h"
#include "models/town/edit/PreferenceCheck.h"
#include "views/baskets/VerdictGrid.h"
#include "views/town/edit/ScriptEditor.h"
#include "views/widgets/Card.h"
#include "views/widgets/Field.h"

namespace playbench {

/// An editor for preference scripts, with a grid of the script's verdicts that updates as it is
/// typed.
class PreferencesPanel : public Card {
    Q_OBJECT

public:
    PreferencesPanel(TownModel* town, TownDocument* document);

    /// Returns whether some script has been edited but not yet kept in the town.
    bool hasDraft() const { return !m_drafts.isEmpty(); }

protected:
    void showEvent(QShowEvent* /*event*/) override { check(); }

private:
    void layOut();
    void showTown();
    void showChosen();
    void noteTyping();
    /// Tests the edited script on pairs of baskets, in the background.
    void check();
    void showCheck(const PreferenceCheck& check);
    /// Adds the edited script to the town, and gives it to the chosen kids.
    void keep();
    const Preference& chosen() const;

    TownModel* m_town;
    TownDocument* m_document;
    ChoiceField* m_source = new ChoiceField(tr("Start from"), {});
    TextField* m_name = new TextField(tr("Name"), {});
    ChoiceField* m_recipients = new ChoiceField(tr("Give it to"), {});
    ScriptEditor* m_editor = new ScriptEditor(tr("Script"));
    VerdictGrid* m_grid = new VerdictGrid(tr("Offered"), tr("Held"));
    QLabel* m_finding = makeLabel();
    QLabel* m_coverage = makeLabel({}, theme::Type::Body, Tone::Muted);
    QPushButton* m_keep = makeButton("check", tr("Keep in town"));
    QPushButton* m_remove = makeButton("close", tr("Remove"));
    QString m_shown;                  // the name of the preference in the editor
    QString m_pendingName;            // the name of a script that is being added to the town
    QHash<QString, QString> m_drafts; // edited scripts, by the preference they started from
    QTimer m_checkTimer;
    TaskQueue m_tasks;
};

} // namespace playbench
