#include "views/grading/check/CheckPage.h"

#include "models/engine/exercises/junit/ExerciseFile.h"

#include <QFileDialog>
#include <QMenu>

namespace playbench {

CheckPage::CheckPage()
    : Page(tr("Check my work"), tr("Does it pass? Find out before you hand it in."),
           {tr("Drop a Java file, your project's folder or your zip on this window, and press "
               "Check. Playbench knows the exercise by the files' names."),
            tr("These are the checks that your instructor's Playbench runs. Each item passes or "
               "fails. A failure shows what was expected, where to look, and a hint."),
            tr("A method that is missing or does not compile costs only the items that need it. So "
               "you can check as you go."),
            tr("Your work is checked again each time you save it.")}),
      m_work(own<OwnWorkModel>()) {
    stage()->addWidget(new Card(m_report));
    buildPanel();

    addShortcut(m_main, Qt::Key_F5);
    addShortcut(m_stop, Qt::SHIFT | Qt::Key_F5);
    runBar()->addWidget(m_main);
    runBar()->addWidget(m_stop);
    runBar()->addSpacing(theme::grid);
    runBar()->addWidget(m_status, 1);

    connect(m_main, &QPushButton::clicked, this, &CheckPage::pressMainButton);
    connect(m_stop, &QPushButton::clicked, &m_work, &OwnWorkModel::stop);
    connect(&m_work, &OwnWorkModel::changed, this, &CheckPage::showState);
    orderTabs();
    setFocusProxy(m_main);
    m_work.chooseExercise(m_exercise->choice());
}

void CheckPage::open(const QString& path) {
    if (QFileInfo(path).fileName() == exerciseFileName) {
        m_exercise->chooseFolder(path);
    } else {
        m_work.open(path);
    }
}

bool CheckPage::wants(const QString& path) const {
    const QFileInfo file(path);
    const bool mayBeWork = file.isDir() || isArchiveName(path) || path.endsWith(".java");
    return file.fileName() == exerciseFileName ||
           (mayBeWork && m_work.marking() && !holdsClass(path, *m_work.marking()->exercise));
}

void CheckPage::buildPanel() {
    panel()->addWidget(m_exercise);
    panel()->addWidget(m_tower);
    panel()->addWidget(m_towerAdvice);
    panel()->addStretch();
    panel()->addWidget(makeChooser());
    connect(m_exercise, &ExerciseChooser::chosen, &m_work, &OwnWorkModel::chooseExercise);
    connect(m_tower, &TowerFields::committed, this, [this] {
        if (m_work.checksOnSave()) {
            check();
        }
    });
}

QPushButton* CheckPage::makeChooser() {
    QPushButton* button = makeButton("folder", tr("Choose my work"));
    auto* menu = new QMenu(button);
    menu->addAction(tr("A Java file or a &zip…"), this, &CheckPage::chooseFile);
    menu->addAction(tr("A &folder…"), this, [this] {
        if (const QString path =
                QFileDialog::getExistingDirectory(m_report, tr("Choose your folder"));
            !path.isEmpty()) {
            open(path);
        }
    });
    button->setMenu(menu);
    return button;
}

void CheckPage::chooseFile() {
    if (const QString path = QFileDialog::getOpenFileName(
            m_report, tr("Choose your work"), {},
            tr("Java files and archives (*.java *.zip *.jar *.tar *.tar.* *.tgz *.7z *.rar)"));
        !path.isEmpty()) {
        open(path);
    }
}

void CheckPage::pressMainButton() {
    if (m_work.path().isEmpty()) {
        return chooseFile();
    }
    if (!m_work.whyNoSandbox().isEmpty()) {
        m_work.allowUnconfined();
    }
    check();
}

void CheckPage::check() {
    QMap<QString, std::uint64_t> parameters;
    if (m_tower->isHidden() || m_tower->readInto(parameters["piles"], parameters["max_size"])) {
        m_work.check(parameters);
    }
}

void CheckPage::showState() {
    const QString name = QFileInfo(QDir::cleanPath(m_work.path())).fileName();
    m_exercise->showExercise(m_work.choice().exercise);
    m_tower->setHidden(m_work.choice().exercise != firstExerciseName);
    m_towerAdvice->setHidden(m_tower->isHidden());
    if (m_work.path().isEmpty()) {
        relabel(m_main, "folder", tr("Choose a file…"));
    } else {
        relabel(m_main, "check", m_work.whyNoSandbox().isEmpty() ? tr("Check") : tr("Run my code"));
    }
    m_stop->setEnabled(m_work.checksOnSave());
    m_status->setText(m_work.isChecking() ? tr("Checking %1…").arg(name)
                      : m_work.checksOnSave()
                          ? tr("%1 is checked again each time you save.").arg(name)
                          : QString());
    showReport(name);
}

void CheckPage::showReport(const QString& name) {
    if (!m_work.whyNoSandbox().isEmpty()) {
        return m_report->showMessage(
            m_work.path().isEmpty()
                ? tr("Drop your Java file, your folder or your zip on this window.")
                : tr("Is %1 your own work? Then press Run my code.\n\nIt will run with the "
                     "exercise's tests, and can do all that you can, as it does when you run it "
                     "yourself.\n\nThere is no sandbox here: %2.")
                      .arg(name, m_work.whyNoSandbox()));
    }
    if (!m_work.failure().isEmpty() || !m_work.marking()) {
        return m_report->showMessage(m_work.failure().isEmpty()
                                         ? tr("Getting the exercise's tests ready…")
                                         : m_work.failure());
    }
    const MarkingScheme& marking = *m_work.marking();
    if (m_work.marks()) {
        return m_report->showReport(reportOf(*m_work.marks(), marking, Audience::SelfCheck));
    }
    m_report->showReport(
        rubricOf(m_work.path().isEmpty() ? tr("Drop %1, your folder or your zip on this window")
                                               .arg(marking.exercise->files().front())
                 : m_work.isChecking() ? tr("Compiling and running %1…").arg(name)
                                       : tr("Press Check to compile and run %1").arg(name),
                 marking));
}

} // namespace playbench
