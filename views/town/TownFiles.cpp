#include "views/town/TownFiles.h"

#include "models/engine/files/FileName.h"
#include "views/page/SavePath.h"
#include "views/page/WaitForTasks.h"
#include "views/widgets/Ask.h"
#include "views/widgets/Field.h"

#include <QFileDialog>

namespace playbench {

TownFiles::TownFiles(QWidget* page, TownModel* town, TownDocument* document)
    : m_page(page), m_town(town), m_document(document) {
    m_recent.setTitle(tr("Open &recent"));
    page->addAction(m_recent.menuAction());
    // Queued, since one of the menu's own actions may be what changed the document.
    connect(document, &TownDocument::changed, this, &TownFiles::addToRecent, Qt::QueuedConnection);
    showRecent();

    page->addAction(tr("&Save town"), QKeySequence::Save, this,
                    [this] { confirmAndSave(m_document->path()); });
    page->addAction(tr("Save town &as…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S, this,
                    [this] { confirmAndSave({}); });
    page->addAction(tr("&Import roster…"), Qt::CTRL | Qt::Key_I, this, &TownFiles::importRoster);
    page->addAction(tr("&Export roster…"), Qt::CTRL | Qt::Key_E, this, [this] {
        askAndWrite(&TownDocument::exportRoster, tr("Export roster"), "-holdings.csv",
                    tr("Roster (*.csv)"));
    });
    page->addAction(tr("Export round by r&ound…"), this, [this] {
        askAndWrite(&TownDocument::exportHistory, tr("Export round by round"), "-history.csv",
                    tr("Table (*.csv)"));
    });
}

void TownFiles::open(const QString& path) {
    if (mayDiscard()) {
        m_document->open(path);
    }
}

void TownFiles::confirmAndSave(const QString& path) {
    const QString question = tr("A script under Preferences has not been kept in the town, so it "
                                "will not be in the file. Save without it?");
    if (!hasDraft() ||
        askUser(m_page, tr("Save town"), question, {{QMessageBox::Save}}) == QMessageBox::Save) {
        save(path);
    }
}

bool TownFiles::mayDiscard() {
    m_town->setRunning(false);
    commitTypedText();
    if (!m_document->isModified() && !m_document->isBeingEdited()) {
        return true;
    }
    const int answer = askUser(m_page, tr("Unsaved changes"),
                               tr("Save the changes to the town '%1'?").arg(m_document->title()),
                               {{QMessageBox::Save}, {QMessageBox::Discard, tr("&Discard")}});
    if (answer == QMessageBox::Save) {
        save(m_document->path());
        waitForTasks(*m_town->tasks());
        return !m_document->isModified();
    }
    return answer == QMessageBox::Discard;
}

bool TownFiles::mayClose() {
    if (m_town->tasks()->hasKeptTask()) { // a file is still to be written
        m_town->setRunning(false);
        waitForTasks(*m_town->tasks());
    }
    const QString question =
        tr("A script under Preferences has not been kept in the town. Discard it?");
    return (!hasDraft() ||
            askUser(m_page, tr("Unsaved changes"), question,
                    {{QMessageBox::Cancel}, {QMessageBox::Discard, tr("&Discard")}}) ==
                QMessageBox::Discard) &&
           mayDiscard();
}

void TownFiles::save(const QString& path) {
    commitTypedText();
    if (path.isEmpty()) {
        askAndWrite(&TownDocument::save, tr("Save town"), ".json", tr("Town (*.json)"));
    } else {
        m_document->save(path);
    }
}

void TownFiles::askAndWrite(void (TownDocument::*write)(const QString&), const QString& title,
                            const QString& ending, const QString& filter) {
    m_town->setRunning(false);
    const QFileInfo known(m_document->path().isEmpty() ? legalFileName(m_document->title())
                                                       : m_document->path());
    const QString suggestion = known.dir().filePath(known.completeBaseName() + ending);
    if (const QString path = askSavePath(m_page, title, suggestion, {filter}); !path.isEmpty()) {
        (m_document->*write)(path);
    }
}

void TownFiles::importRoster() {
    if (const QString path = QFileDialog::getOpenFileName(
            m_page, tr("Import roster"), {}, tr("Rosters (*.csv *.tsv *.txt);;All files (*)"));
        !path.isEmpty()) {
        m_document->importRoster(path);
    }
}

void TownFiles::addToRecent() {
    const QString& file = m_document->file();
    if (!file.isEmpty() && file != m_recentPaths.paths().value(0)) {
        m_recentPaths.add(file);
        showRecent();
    }
}

void TownFiles::showRecent() {
    m_recent.clear();
    for (const QString& path : m_recentPaths.paths()) {
        m_recent.addAction(menuText(path), this, [this, path] { open(path); });
    }
    m_recent.menuAction()->setEnabled(!m_recent.isEmpty());
}

} // namespace playbench
