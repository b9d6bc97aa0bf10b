#include "views/grading/ClassPage.h"

#include "models/engine/exercises/SampleClass.h"
#include "models/engine/java/JavaHarness.h"
#include "models/engine/nim/PlayerSpec.h"
#include "models/engine/town/TownFile.h"
#include "views/widgets/Remember.h"
#include "views/widgets/SavePath.h"

#include <QCheckBox>
#include <QFileDialog>
#include <QMenu>

namespace playbench {

ClassPage::ClassPage(SandboxChoice sandbox)
    : Page(tr("Class"), tr("Check your own work, or grade a whole class."),
           {tr("A team hands in <team>Project3.zip, holding a folder <team>Project3 with "
               "PureStack.java and TowerNimPlayer.java."),
            tr("The stack earns 75 points: fields 10, push 15, pop 10, peek 10, isEmpty 10 and "
               "equals 20. A player that always moves legally earns 10, and its win rate against "
               "random up to 25."),
            tr("A player may not use randomness, call getOptions or use a provided player."),
            tr("Any item can be overridden. A team that needs a decision has no total until you "
               "make it.")}),
      m_sandbox(std::move(sandbox)) {
    addSections();
    addSandboxTick();
    addFileActions();
    offerCommand();
    connect(m_tabs, &QTabBar::currentChanged, this,
            [this](int tab) { offerCommand(tab != CheckTab); });
    connect(m_tournament, &TournamentSection::duelChosen, this, &ClassPage::duelChosen);
    hideWhenPresenting(m_tabs);
    remember("class/tab", m_tabs);
    describeKeys({{tr("Left, Right"), tr("On the tabs, change task")},
                  {tr("Up, Down"), tr("When grading, show another team's report")},
                  {tr("Enter"), tr("When grading, decide or override")}});
    orderTabs();
    setFocusProxy(m_tabs);
    m_gradebook.openSample(sampleClass());
}

QString ClassPage::command() {
    return m_sections.at(static_cast<std::size_t>(m_tabs->currentIndex()))->command();
}

bool ClassPage::wants(const QString& path) const {
    const bool canPlay =
        isPlayerFile(path) || (QFileInfo(path).isExecutable() && !isTownFileName(path));
    return (m_tabs->currentIndex() == TournamentTab && canPlay) || path.endsWith(".java");
}

void ClassPage::open(const QString& path) {
    const bool marking = isMarkingFile(path);
    const bool one = !marking && isOneSubmission(path, *m_gradebook.marking().exercise);
    if (one && m_tabs->currentIndex() == TournamentTab) {
        m_tournament->addPlayer(path);
    } else if (one && (path.endsWith(".java") || m_tabs->currentIndex() == CheckTab)) {
        m_tabs->setCurrentIndex(CheckTab);
        m_check->open(path);
    } else {
        // The tournament may be on a projector, where the table of marks must not appear.
        if (m_tabs->currentIndex() != TournamentTab) {
            m_tabs->setCurrentIndex(GradeTab);
        }
        marking ? m_gradebook.openMarking(path) : m_gradebook.open(path);
    }
}

void ClassPage::addSections() {
    m_tabs->setAccessibleName(tr("Task"));
    m_tabs->setUsesScrollButtons(false);
    m_tabs->setExpanding(false);
    m_tabs->setFocusPolicy(
        Qt::StrongFocus); // or hiding a section would pass the focus to the sidebar
    stage()->setSpacing(theme::grid / 2);
    stage()->addWidget(m_tabs);
    const QStringList titles{tr("Grade a class"), tr("Check my work"), tr("Tournament")};
    for (const Section* section : m_sections) {
        const int tab = m_tabs->addTab(titles.at(m_tabs->count()));
        for (const auto& [frame, part] : {std::pair<QBoxLayout*, QLayout*>{stage(), section->stage},
                                          {panel(), section->panel},
                                          {runBar(), section->runBar}}) {
            QWidget* holder = part->parentWidget();
            frame->addWidget(holder, 1);
            holder->setVisible(tab == GradeTab);
            connect(m_tabs, &QTabBar::currentChanged, holder,
                    [holder, tab](int current) { holder->setVisible(current == tab); });
        }
    }
}

/// It appears only where the sandbox does not work, which takes a moment to find out.
void ClassPage::addSandboxTick() {
    QLabel* problem = makeLabel({}, theme::Type::Body, Tone::Danger);
    auto* tick = new QCheckBox(tr("Run without the sandbox"));
    for (QWidget* widget : std::initializer_list<QWidget*>{tick, problem}) {
        panel()->insertWidget(0, widget);
        widget->hide();
    }
    connect(tick, &QCheckBox::toggled, this, [this](bool on) {
        m_sandbox.set(on ? Confinement::Unconfined : Confinement::Sandboxed);
    });
    connect(&m_probe, &JobWatcher::polled, this, [this, problem, tick] {
        if (m_probe.hasEnded()) {
            const QString cause = m_probe->snapshot();
            problem->setText(m_probe->failure() ? messageOf(m_probe->failure())
                                                : tr("There is no sandbox: %1. Without one, a "
                                                     "submission can do all that you can.")
                                                      .arg(cause));
            problem->setVisible(m_probe->failure() || !cause.isEmpty());
            tick->setVisible(!cause.isEmpty());
        }
    });
    m_probe.reset(startTask<QString>(sandboxProblem));
}

void ClassPage::addFileActions() {
    const auto openChosen = [this](const QString& path) {
        if (!path.isEmpty()) {
            open(path);
        }
    };
    auto* downloads = new QMenu(this);
    downloads->addAction(tr("Open a class's &zip…"), this, [=, this] {
        openChosen(QFileDialog::getOpenFileName(
            this, tr("Open a class"), {}, tr("Archives (*.zip *.tar *.tar.* *.tgz *.7z *.rar)")));
    });
    downloads->addAction(tr("Open a class's &folder…"), this, [=, this] {
        openChosen(QFileDialog::getExistingDirectory(this, tr("Open a class")));
    });
    m_grade->setDownloadMenu(downloads);
    addActions(downloads->actions());
    addAction(tr("Save &marking as…"), this, [this] {
        if (const QString path =
                askSavePath(this, tr("Save the marking"), "marking", {tr("Marking file (*.json)")});
            !path.isEmpty()) {
            m_grade->saveMarkingAs(path);
        }
    });
}

} // namespace playbench
