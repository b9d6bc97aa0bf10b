#pragma once

#include "views/code/CodePage.h"
#include "views/town/TownFiles.h"
#include "views/widgets/Tabs.h"

namespace playbench {

class HistoryPanel;
class PreferencesPanel;
class TownChooser;
class TrialPanel;
class VillagePanel;

/// Halloween: kids go from door to door and meet each other, swapping baskets.
class TownPage : public CodePage {
    Q_OBJECT

public:
    explicit TownPage(std::shared_ptr<MyWork> work = std::make_shared<MyWork>())
        : TownPage(openingTown(drawSeed()), std::move(work)) {}

    TownModel& model() { return m_town; }
    TownDocument& document() { return m_document; }

    /// Shows the town of these settings at the end of its rounds, with the timeline filled.
    void openRun(const TownSettings& run);

    void open(const QString& path) override;
    bool mayClose() override;
    QString settingsText() const override;
    QString command() override;

private:
    TownPage(const TownSettings& first, std::shared_ptr<MyWork> work);

    void setUpCase(const QStringList& words) override;
    void followCode();
    void buildStage();
    void buildHeader();
    QLayout* buildFooter();
    QWidget* buildRanking(QWidget* plots);
    QWidget* buildLog();
    void showOnlyWith(const QWidget* view, QWidget* widget, bool shown = true);
    void buildPanel();
    void buildRunBar();
    void onlyWhilePlayable(QWidget* widget);
    void reenact(const Encounter& encounter, Staging::Kind kind);

    TownModel& m_town;
    TownDocument& m_document;
    TownFiles& m_files = own<TownFiles>(this, &m_town, &m_document);
    Tabs* m_views = new Tabs(tr("View of the town"));
    Tabs* m_tools = new Tabs(tr("Tool"));
    VillagePanel* m_village;
    PreferencesPanel* m_preferences;
    HistoryPanel* m_history;
    TrialPanel* m_trial;
    TownChooser* m_chooser;
    QWidget* m_whatIf;
    std::uint64_t m_caseRounds = 0; // to play once the code is ready
};

} // namespace playbench
