#include "views/grading/CheckSection.h"

#include "models/grading/Download.h"
#include "models/grading/Grader.h"
#include "models/nim/WindowRules.h"
#include "views/widgets/Card.h"

#include <QFileDialog>

namespace playbench {

CheckSection::CheckSection(QWidget* page) : Section(page) {
    m_marking.settings.seed = drawSeed();
    stage->addWidget(new Card(m_report));
    m_report->showMessage(tr("Drop PureStack.java, your player, your folder or your zip on this "
                             "window, and press Check.\n\n"
                             "You will see each item of the rubric pass or fail, with the shortest "
                             "calls that show a fault."));

    QPushButton* choose = makeButton("folder", tr("Choose my work…"));
    panel->addWidget(m_piles);
    panel->addWidget(m_maxSize);
    panel->addWidget(makeLabel(
        tr("Your instructor marks at harder parameters. Try tall towers of small piles too."),
        theme::Type::Body, Tone::Muted));
    panel->addStretch();
    panel->addWidget(choose);

    m_main->setEnabled(false);
    addShortcut(m_main, Qt::Key_F5);
    runBar->addWidget(m_main);
    runBar->addSpacing(theme::grid);
    runBar->addWidget(m_status, 1);

    connect(choose, &QPushButton::clicked, this, [this] {
        if (const QString path = QFileDialog::getOpenFileName(
                m_report, tr("Choose your work"), {}, tr("Java files and zips (*.java *.zip)"));
            !path.isEmpty()) {
            open(path);
        }
    });
    connect(m_main, &QPushButton::clicked, this, &CheckSection::check);
    connect(&m_watcher, &FileWatcher::saved, this, &CheckSection::check);
    connect(&m_job, &JobWatcher::polled, this, &CheckSection::showResult);
}

void CheckSection::open(const QString& path) {
    m_job.reset();
    m_watcher.watch({});
    m_path = path;
    m_main->setEnabled(true);
    m_status->clear();
    m_report->showMessage(tr("Press Check to compile and run %1.").arg(QFileInfo(path).fileName()));
}

void CheckSection::check() {
    const auto piles = m_piles->value();
    const auto maxSize = m_maxSize->value();
    if (!piles || !maxSize) {
        return;
    }
    m_marking.settings.piles = *piles;
    m_marking.settings.maxSize = *maxSize;
    m_marking.settings.programs = windowRules();
    m_watcher.watch({m_path});
    m_status->setText(tr("Checking…"));
    m_job.reset(startTask<std::optional<Marks>>(
        [path = m_path, marking = m_marking](const Control& control) {
            const Submission work = readOwnWork(path);
            return Marks(work, assess(work, {}, marking.settings, control), marking);
        }));
}

void CheckSection::showResult() {
    if (!m_job.hasEnded()) {
        return;
    }
    m_status->setText(tr("It is checked again each time you save."));
    if (m_job->failure()) {
        m_report->showMessage(messageOf(m_job->failure()));
    } else {
        m_report->showMarks(*m_job->snapshot(), m_marking, Audience::SelfCheck);
    }
}

} // namespace playbench
