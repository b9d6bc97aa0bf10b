#include "views/grading/CheckSection.h"

#include "models/engine/exercises/TowerNimExercise.h"
#include "views/widgets/Card.h"

#include <QFileDialog>
#include <QMenu>

namespace playbench {

CheckSection::CheckSection(SandboxChoice sandbox, QWidget* page)
    : Section(page), m_work(towerNimExercise(), std::move(sandbox)) {
    stage->addWidget(new Card(m_report));

    panel->addWidget(m_tower);
    panel->addWidget(makeLabel(
        tr("Your instructor marks with harder towers. Try tall towers of small piles too."),
        theme::Type::Body, Tone::Muted));
    panel->addStretch();
    panel->addWidget(makeChooser());

    addShortcut(m_main, Qt::Key_F5);
    addShortcut(m_stop, Qt::SHIFT | Qt::Key_F5);
    runBar->addWidget(m_main);
    runBar->addWidget(m_stop);
    runBar->addSpacing(theme::grid);
    runBar->addWidget(m_status, 1);

    connect(m_main, &QPushButton::clicked, this, &CheckSection::pressMainButton);
    connect(m_stop, &QPushButton::clicked, &m_work, &OwnWorkModel::stop);
    connect(m_tower, &TowerFields::committed, this, [this] {
        if (m_work.checksOnSave()) {
            check();
        }
    });
    connect(&m_work, &OwnWorkModel::changed, this, &CheckSection::showState);
    showState();
}

QPushButton* CheckSection::makeChooser() {
    QPushButton* button = makeButton("folder", tr("Choose my work"));
    auto* menu = new QMenu(button);
    menu->addAction(tr("A Java file or a &zip…"), this, &CheckSection::chooseFile);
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

void CheckSection::chooseFile() {
    if (const QString path = QFileDialog::getOpenFileName(
            m_report, tr("Choose your work"), {},
            tr("Java files and archives (*.java *.zip *.jar *.tar *.tar.* *.tgz *.7z *.rar)"));
        !path.isEmpty()) {
        open(path);
    }
}

void CheckSection::pressMainButton() {
    if (m_work.path().isEmpty()) {
        chooseFile();
    } else {
        check();
    }
}

void CheckSection::check() {
    GradingSettings settings = m_work.marking().settings;
    if (m_tower->readInto(settings.parameters["piles"], settings.parameters["max_size"])) {
        m_work.check(settings);
    }
}

void CheckSection::showState() {
    const QString name = QFileInfo(QDir::cleanPath(m_work.path())).fileName();
    if (m_work.path().isEmpty()) {
        relabel(m_main, "folder", tr("Choose a file…"));
    } else {
        relabel(m_main, "check", tr("Check"));
    }
    m_stop->setEnabled(m_work.checksOnSave());
    m_status->setText(m_work.isChecking() ? tr("Checking %1…").arg(name)
                      : m_work.checksOnSave()
                          ? tr("%1 is checked again each time you save.").arg(name)
                          : QString());
    if (m_work.marks()) {
        m_report->showMarks(*m_work.marks(), m_work.marking(), Audience::SelfCheck);
    } else if (!m_work.failure().isEmpty()) {
        m_report->showMessage(m_work.failure());
    } else {
        m_report->showRubric(
            m_work.path().isEmpty()
                ? tr("Drop PureStack.java, your player, your folder or your zip on this window")
            : m_work.isChecking() ? tr("Compiling and running %1…").arg(name)
                                  : tr("Press Check to compile and run %1").arg(name),
            m_work.marking());
    }
}

} // namespace playbench
