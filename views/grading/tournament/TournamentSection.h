#pragma once

#include "models/grading/Lineup.h"
#include "models/nim/TournamentModel.h"
#include "views/grading/TowerFields.h"
#include "views/grading/class/Section.h"

#include <QPlainTextEdit>
#include <QProgressBar>

namespace playbench {

/// All against all, for a projector. Players appear under their own names, never with ids or marks.
class TournamentSection : public Section {
    Q_OBJECT

public:
    TournamentSection(GradebookModel* graded, SandboxChoice sandbox, QWidget* page);

    QString command(); ///< as Page::command

    TournamentModel& model() { return m_tournament; }
    void addPlayer(const QString& player);

signals:
    void duelChosen(const playbench::Duel& duel);

private:
    void buildStage();
    void buildPanel();
    Lineup lineup() const;
    std::optional<TournamentSettings> readSettings();
    void start();
    void showState();

    GradebookModel* m_gradebook;
    SandboxChoice m_sandbox;
    const TournamentSettings m_defaults;
    TournamentModel m_tournament;
    QLabel* m_headline = makeLabel({}, theme::Type::Title);
    QLabel* m_detail = makeLabel({}, theme::Type::Body, Tone::Muted);
    ChoiceField* m_who =
        new ChoiceField(tr("Who plays"), {tr("The class, and these"), tr("Only these")});
    QPlainTextEdit* m_list = new QPlainTextEdit("perfect\nrandom");
    Field* m_players = new Field(tr("Players, one on each line"), m_list);
    TowerFields* m_tower =
        new TowerFields("class/tournament", m_defaults.piles, m_defaults.maxSize);
    NumberField* m_games =
        new NumberField(tr("Games for each pair"), pairingGamesRange, m_defaults.games);
    SeedField* m_seed = new SeedField;
    QPushButton* m_main = makeButton("trophy", tr("Start"), Emphasis::Primary);
    QProgressBar* m_progress = new QProgressBar;
};

} // namespace playbench
