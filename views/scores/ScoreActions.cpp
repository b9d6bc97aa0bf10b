#include "views/scores/ScoreActions.h"

#include "models/engine/files/OutputFile.h"
#include "views/page/SavePath.h"
#include "views/page/WaitForTasks.h"

#include <QAction>
#include <QEvent>
#include <QMessageBox>

namespace playbench {

ScoreActions::ScoreActions(QWidget* page, NoticeBar* notices, BestScoresModel* scores)
    : QObject(page), m_page(page), m_notices(notices), m_scores(scores) {
    page->installEventFilter(this);
    connect(scores, &BestScoresModel::modelReset, notices,
            [notices, scores] { notices->warn(scores->takeNotice()); });
    page->addAction(tr("&Export scores…"), Qt::CTRL | Qt::Key_E, this, &ScoreActions::exportScores);
    page->addAction(tr("&Clear scores…"), this, &ScoreActions::askWhetherToClear);
}

bool ScoreActions::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::WindowActivate || event->type() == QEvent::Show) {
        m_scores->refresh();
    }
    return false;
}

void ScoreActions::exportScores() {
    const QString path =
        askSavePath(m_page, tr("Export scores"), m_page->accessibleName().toLower() + "-scores.csv",
                    {tr("Table (*.csv)")});
    if (path.isEmpty()) {
        return;
    }
    m_scores->refresh();
    waitForTasks(m_scores->tasks());
    try {
        OutputFile file(path);
        file.write(m_scores->csv());
        file.commit();
        m_notices->confirm(tr("The scores are in %1.").arg(path));
    } catch (const std::runtime_error& error) {
        m_notices->warn(messageOf(error));
    }
}

void ScoreActions::askWhetherToClear() {
    auto* box = new QMessageBox(
        QMessageBox::NoIcon, tr("Clear scores"),
        tr("Clear every score of %1? This cannot be undone.").arg(m_page->accessibleName()),
        QMessageBox::NoButton, m_page);
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    QPushButton* keep = box->addButton(tr("Keep them"), QMessageBox::RejectRole);
    const QPushButton* clear = box->addButton(tr("Clear them"), QMessageBox::DestructiveRole);
    box->setDefaultButton(keep);
    box->setEscapeButton(keep);
    connect(clear, &QPushButton::clicked, m_scores, &BestScoresModel::clear);
    box->open();
}

} // namespace playbench
