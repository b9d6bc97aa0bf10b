#pragma once

#include "models/town/questions/SweepModel.h"
#include "models/town/village/HistoryModel.h"
#include "views/code/CodePage.h"
#include "views/town/TownFiles.h"
#include "views/widgets/Tabs.h"

namespace playbench {

class EditPanel;
class QuestionsPanel;
class VillagePanel;

/// The Halloween page, where kids go from door to door and meet each other, swapping baskets.
class TownPage : public CodePage {
    Q_OBJECT

public:
    explicit TownPage(std::shared_ptr<MyWork> work = std::make_shared<MyWork>())
        : TownPage(openingTown(drawSeed()), std::move(work)) {}

    TownModel& model() { return m_town; }
    TownDocument& document() { return m_document; }
    /// Returns the model that runs many towns with varied settings, for the Questions tab.
    SweepModel& sweep() { return m_sweep; }

    /// Shows the town of these settings at the end of its rounds, with the timeline filled.
    void openRun(const TownSettings& run);
    void showQuestions();

    void open(const ChosenFile& file) override;
    bool mayClose() override { return m_files.mayClose(); }
    QString settingsText() const override;
    QString command() override;

private:
    TownPage(const TownSettings& first, std::shared_ptr<MyWork> work);

    void setUpCase(const QStringList& words) override;
    void withPicture(const std::function<void(const Picture&)>& use) override;
    /// Updates the town when the "My code" switch or the student's compiled code changes.
    void followCode();
    void buildMainArea();
    void buildRunBar();

    TownModel& m_town;
    TownDocument& m_document;
    HistoryModel& m_history = own<HistoryModel>(&m_town);
    SweepModel& m_sweep = own<SweepModel>();
    TownFiles& m_files = own<TownFiles>(this, &m_town, &m_document);
    Tabs* m_tabs = new Tabs(tr("Part of the page"));
    VillagePanel* m_village;
    QuestionsPanel* m_questions;
    EditPanel* m_edit;
    std::uint64_t m_caseRounds = 0; // rounds to play once the student's code is ready
};

} // namespace playbench
