#pragma once

#include "models/nim/gauntlet/GauntletModel.h"
#include "models/tournament/CrossTableModel.h"
#include "views/page/Page.h"
#include "views/tournament/TournamentForm.h"
#include "views/widgets/Tabs.h"

#include <QProgressBar>

namespace playbench {

/// The page that plays everyone's players against each other, and presents the results step by
/// step.
class TournamentPage : public Page {
    Q_OBJECT

public:
    explicit TournamentPage(SandboxChoice sandbox = {});

    TournamentModel& model() { return m_tournament; }
    /// Returns the model that reveals the results to an audience step by step.
    TournamentEveningModel& evening() { return m_evening; }
    /// Returns the model of the games between the two entrants on the Pairing tab.
    GauntletModel& pairing() { return m_pairing; }
    TournamentForm& form() { return *m_form; }

    QString command() override;
    QString settingsText() const override;

    /// Returns true for players and downloads. Opening one adds it to the entrants without running
    /// it.
    bool acceptsFile(const ChosenFile& file) const override;
    void open(const ChosenFile& file) override { m_form->addPlayers({file.path}); }

    /// Shows the games that two entries played in the league.
    void openPairing(Pairing entries);

    /// Saves the results as HTML. The tournament must be ready. Throws std::runtime_error on
    /// failure.
    void saveWebPage(const QString& path) const;

protected:
    void withPicture(const std::function<void(const Picture&)>& use) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    enum Tab { EveningTab, ResultsTab, PairingTab };

    /// Adds those of the dropped files that hold players, and announces why any were left out.
    void addPlayers(const QList<ChosenFile>& files, QStringList problems);
    void buildMainArea();
    void buildRunBar();
    /// Clears the results, and plays the tournament at once if every player is built in.
    void prepare();
    void startIfNeeded();
    void pressMainButton();
    void showState();
    void showNames();
    bool isOnPairing() const { return m_tabs->bar()->currentIndex() == PairingTab; }
    Picture podiumPicture() const;
    void askToSaveWebPage();

    TournamentModel& m_tournament = own<TournamentModel>();
    TournamentEveningModel& m_evening = own<TournamentEveningModel>(&m_tournament);
    CrossTableModel& m_results = own<CrossTableModel>(&m_evening);
    GauntletModel& m_pairing = own<GauntletModel>();
    TaskQueue& m_pairingTasks = own<TaskQueue>();
    TaskQueue& m_opener = own<TaskQueue>();
    std::optional<Pairing> m_paired;
    TournamentForm* m_form;
    Tabs* m_tabs = new Tabs(tr("View of the tournament"));
    QLabel* m_resultsNote = makeLabel({}, theme::Type::Body, Tone::Muted);
    QPushButton* m_main = makeButton("play", tr("Start"), Emphasis::Primary);
    QPushButton* m_stop = makeButton("stop", tr("Stop"));
    QToolButton* m_skip =
        makeIconButton("next-round", tr("Skip to the final table, or to the podium"));
    QPushButton* m_save = makeButton("save", tr("Save the result"));
    QProgressBar* m_progress = new QProgressBar;
};

} // namespace playbench
