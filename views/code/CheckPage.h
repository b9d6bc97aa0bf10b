#pragma once

#include "models/code/CheckModel.h"
#include "views/grading/ExerciseChooser.h"
#include "views/grading/TowerFields.h"
#include "views/page/Page.h"

namespace playbench {

/// The page where a student runs the grader's checks on their own work before handing it in.
class CheckPage : public Page {
    Q_OBJECT

public:
    explicit CheckPage(const std::shared_ptr<MyWork>& work = std::make_shared<MyWork>());

    CheckModel& model() { return m_check; }

    /// Opens a student's work or an exercise.json. No student code runs until Check is pressed.
    void open(const ChosenFile& file) override;
    bool acceptsFile(const ChosenFile& file) const override;
    QString command() override;

signals:
    /// Emitted when "Show me" is pressed, with the failure's Outcome::stageCase.
    void caseChosen(const QStringList& stageCase);

private:
    void buildMainArea();
    void buildPanel();
    /// Returns the Nim tower's sizes by name, if they apply, or nullopt if a field is invalid.
    std::optional<QMap<QString, std::uint64_t>> readParameters();
    void check();
    void showState();
    void showHeading();

    ExerciseChooser* m_exercise = new ExerciseChooser("check");
    CheckModel& m_check;
    QLabel* m_heading = makeLabel({}, theme::Type::Title);
    QLabel* m_advice = makeLabel({}, theme::Type::Body, Tone::Muted);
    QPushButton* m_work;
    TowerFields* m_tower = new TowerFields("check/tower", checkedPiles, checkedMaxSize);
    QLabel* m_towerAdvice = makeLabel(
        tr("Your instructor marks with harder towers. Try tall towers of small piles too."),
        theme::Type::Body, Tone::Muted);
    QPushButton* m_main = makeButton("check", tr("Check"), Emphasis::Primary);
    QPushButton* m_stop = makeButton("stop", tr("Stop checking"));
    QLabel* m_status = makeLabel({}, theme::Type::Body, Tone::Muted);
};

} // namespace playbench
