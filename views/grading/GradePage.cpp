#include "views/grading/GradePage.h"

#include "models/engine/exercises/nim/TowerNimExercise.h"
#include "views/grading/setup/SandboxOption.h"
#include "views/page/Remember.h"
#include "views/page/SavePath.h"
#include "views/widgets/Ask.h"

#include <QFileDialog>
#include <QMenu>

namespace playbench {
namespace {

/// Returns whether `path` names a spreadsheet. Any spreadsheet is opened as a class list, so that
/// the page can say what is wrong with it.
bool isSheetName(const QString& path) {
    return QStringList{"csv", "xlsx", "xls", "ods"}.contains(QFileInfo(path).suffix(),
                                                             Qt::CaseInsensitive);
}

} // namespace

GradePage::GradePage(SandboxChoice sandbox)
    : Page(tr("Grade a class"), tr("From a download to marks."),
           {tr("Drop the zip or the folder from your course site on this window, and press Grade. "
               "Playbench knows Tower Nim, Forneymon cards and Baskets by their files' names."),
            tr("For an exercise of your own, put an exercise.json beside your JUnit tests, and "
               "drop that folder here first."),
            tr("In Tower Nim, a team hands in <team>Project3.zip. The stack earns 75 points. A "
               "player that always moves legally earns 10, and its win rate against random up to "
               "25. It may not use randomness, call getOptions or use a provided player."),
            tr("Choose a team to see its results beside its code. A team that needs a decision has "
               "no total until you make it."),
            tr("Drop Canvas's gradebook or Moodle's worksheet here too. Then Export writes the "
               "marks and the feedback as the site takes them.")}),
      m_sandbox(std::move(sandbox)) {
    panel()->addWidget(new SandboxOption(m_sandbox));
    addSections();
    addFileActions();
    offerCommand();
    connect(m_grade, &GradeSection::teamOpened, this, &GradePage::showTeam);
    connect(m_grade, &GradeSection::nextWanted, this, &GradePage::showNextToDecide);
    connect(m_teams, &TeamsSection::nextWanted, this, &GradePage::showNextToDecide);
    hideWhenPresenting(m_tabs);
    remember("class/task", m_tabs);
    describeKeys({{tr("Left, Right"), tr("On the tabs, change task")},
                  {tr("Up, Down"), tr("In a table, choose another team")},
                  {tr("Enter"), tr("Open that team, or set its points")}});
    updateTabOrder();
    setFocusProxy(m_tabs);
    m_gradebook.openSample();
}

QString GradePage::command() {
    return m_grade->command();
}

bool GradePage::saveDecisions() {
    MarkingFile& file = m_gradebook.file();
    file.retrySaving();
    m_grade->waitForFiles();
    return !file.hasUnsavedEdits();
}

bool GradePage::mayClose() {
    commitTypedText();
    if (saveDecisions()) {
        return true;
    }
    const bool isKept = m_gradebook.file().isRecoverable();
    const int answer =
        askUser(this, tr("The marking is not saved"),
                m_gradebook.notice() + "\n\n" +
                    (isKept ? tr("Playbench has a copy of your decisions, and will offer it "
                                 "when you next open this class.")
                            : tr("Your latest decisions will be lost, unless you save them "
                                 "somewhere else.")),
                {{QMessageBox::Save, tr("Save as…")},
                 {QMessageBox::Discard, isKept ? tr("Close anyway") : tr("Discard them")}});
    if (answer == QMessageBox::Save) {
        askToSaveMarking();
        return saveDecisions();
    }
    return answer == QMessageBox::Discard;
}

bool GradePage::acceptsFile(const ChosenFile& file) const {
    return QFileInfo(file.path).isDir() || isArchiveName(file.path) || isSheetName(file.path);
}

void GradePage::open(const ChosenFile& file) {
    const QString& path = file.path;
    commitTypedText(); // A half-typed comment belongs to the marking that is open now.
    if (m_tabs->currentIndex() == TeamsTab) {
        showTab(GradeTab); // that tab shows the result
    }
    if (file.kind == ChosenFile::Kind::Exercise) {
        m_grade->exercise().chooseFolder(path);
    } else if (file.kind == ChosenFile::Kind::Marking) {
        m_gradebook.openMarking(path);
    } else if (isSheetName(path) || file.kind == ChosenFile::Kind::StudentList) {
        showTab(GradeTab);
        m_grade->waitForFiles(); // Another column may just have been chosen.
        m_gradebook.studentList().open(path, m_gradebook.studentList().column());
    } else {
        m_gradebook.open(path);
    }
    m_grade->waitForFiles();
}

void GradePage::addSections() {
    m_tabs->setAccessibleName(tr("Task"));
    m_tabs->setUsesScrollButtons(false);
    m_tabs->setExpanding(false);
    m_tabs->setFocusPolicy(
        Qt::StrongFocus); // or hiding a section would pass the focus to the sidebar
    mainArea()->setSpacing(theme::grid / 2);
    QWidget* undo = makeUndoButtons(&m_gradebook);
    QPushButton* tournament = makeButton("tournament", tr("Hold a tournament"));
    connect(tournament, &QPushButton::clicked, this, &GradePage::tournamentWanted);
    connect(&m_gradebook, &GradebookModel::changed, tournament, [this, tournament] {
        tournament->setVisible(m_gradebook.marking().exercise->argument() == towerNimName);
    });
    auto* actions = new QWidget;
    actions->setLayout(makeRow({undo, tournament}));
    hideWhenPresenting(actions);
    mainArea()->addLayout(makeRow({{m_tabs, 1}, actions}, theme::grid / 2));
    const QStringList titles{tr("Class"), tr("Teams")};
    for (const Section* section : m_sections) {
        m_tabs->addTab(titles.at(m_tabs->count()));
        mainArea()->addWidget(section->mainArea->parentWidget(), 1);
        panel()->addWidget(section->panel->parentWidget(), 1);
        runBar()->addWidget(section->runBar->parentWidget(), 1);
    }
    connect(m_tabs, &QTabBar::currentChanged, this, &GradePage::showSection);
    showSection(GradeTab);
}

void GradePage::showSection(int tab) {
    const Section* chosen = m_sections.at(static_cast<std::size_t>(tab));
    // Hide the other sections first, or the window would briefly have to be wide enough for two.
    for (const Section* section : m_sections) {
        if (section != chosen) {
            section->setVisible(false);
        }
    }
    chosen->setVisible(true);
    setPanelHidden(tab == TeamsTab);
}

void GradePage::showTeam() {
    showTab(TeamsTab);
    m_teams->focusList();
}

void GradePage::showNextToDecide() {
    if (m_selection.chooseNextToDecide(m_tabs->currentIndex() != TeamsTab)) {
        if (const Marks* marks = m_selection.marks();
            marks != nullptr && marks->earned() && !marks->style) {
            showTab(GradeTab);
            m_grade->options().askForStylePenalty();
        } else {
            showTeam();
        }
    } else if (!m_gradebook.isBusy()) {
        showTab(GradeTab);
        announce(tr("Nothing is left to decide."));
    }
}

void GradePage::addFileActions() {
    const auto openChosen = [this](const QString& path) {
        if (!path.isEmpty()) {
            open({path,
                  isExercisePath(path) ? ChosenFile::Kind::Exercise : ChosenFile::Kind::Download});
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
    addAction(tr("Open a class &list…"), &m_grade->options(), &MarkingOptions::askForStudentList);
    addAction(tr("Save &marking as…"), this, &GradePage::askToSaveMarking);
}

void GradePage::askToSaveMarking() {
    if (const QString path =
            askSavePath(this, tr("Save the marking"), "marking", {tr("Marking file (*.json)")});
        !path.isEmpty()) {
        m_grade->saveMarkingAs(path);
    }
}

} // namespace playbench
