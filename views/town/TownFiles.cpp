#include "views/town/TownFiles.h"

#include "models/engine/files/FileName.h"
#include "models/town/RecentTowns.h"
#include "views/widgets/SavePath.h"

#include <QAbstractButton>
#include <QFileDialog>
#include <QLineEdit>
#include <QMessageBox>

namespace playbench {
namespace {

int askAboutChanges(QWidget* parent, const QString& question,
                    QMessageBox::StandardButtons answers) {
    QMessageBox box(QMessageBox::NoIcon, TownFiles::tr("Unsaved changes"), question,
                    answers | QMessageBox::Discard | QMessageBox::Cancel, parent);
    box.setTextFormat(Qt::PlainText);
    box.button(QMessageBox::Discard)->setText(TownFiles::tr("&Discard"));
    for (QAbstractButton* button : box.buttons()) {
        button->setIcon({});
    }
    return box.exec();
}

} // namespace

TownFiles::TownFiles(QWidget* page, TownModel* town, TownDocument* document)
    : m_page(page), m_town(town), m_document(document) {
    m_recent.setTitle(tr("Open &recent"));
    page->addAction(m_recent.menuAction());
    // Queued, since one of the menu's own actions may be what changed the document.
    connect(document, &TownDocument::changed, this, &TownFiles::fillRecent, Qt::QueuedConnection);
    fillRecent();

    page->addAction(tr("&Save town"), QKeySequence::Save, this, [this] {
        if (maySaveWithoutDraft()) {
            save();
        }
    });
    page->addAction(tr("Save town &as…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S, this, [this] {
        if (maySaveWithoutDraft()) {
            saveAs();
        }
    });
    page->addAction(tr("&Import roster…"), Qt::CTRL | Qt::Key_I, this, &TownFiles::importRoster);
    page->addAction(tr("&Export roster…"), Qt::CTRL | Qt::Key_E, this, &TownFiles::exportRoster);
    page->addAction(tr("Export round by r&ound…"), this, &TownFiles::exportHistory);
}

void TownFiles::open(const QString& path) {
    if (mayDiscard()) {
        m_document->open(path);
    }
}

bool TownFiles::maySaveWithoutDraft() const {
    if (!hasDraft()) {
        return true;
    }
    QMessageBox box(QMessageBox::NoIcon, tr("Save town"),
                    tr("A script under Preferences has not been kept in the town, so it will not "
                       "be in the file. Save without it?"),
                    QMessageBox::Save | QMessageBox::Cancel, m_page);
    return box.exec() == QMessageBox::Save;
}

/// A cell that is still being typed in becomes a change only when it loses the focus.
void TownFiles::commitCell() const {
    auto* typing = qobject_cast<QLineEdit*>(m_page->focusWidget());
    if (typing != nullptr && typing->parentWidget()->parent()->inherits("QAbstractItemView")) {
        typing->clearFocus();
    }
}

bool TownFiles::mayDiscard() {
    m_town->setRunning(false);
    commitCell();
    if (!m_document->isModified() && !m_document->isBeingEdited()) {
        return true;
    }
    const int answer =
        askAboutChanges(m_page, tr("Save the changes to the town '%1'?").arg(m_document->title()),
                        QMessageBox::Save);
    if (answer == QMessageBox::Save) {
        save();
        m_town->tasks()->waitUntilDone();
        return !m_document->isModified();
    }
    return answer == QMessageBox::Discard;
}

bool TownFiles::confirmLoss(const QString& question) const {
    return askAboutChanges(m_page, question, {}) == QMessageBox::Discard;
}

void TownFiles::save() {
    commitCell();
    if (m_document->path().isEmpty()) {
        return saveAs();
    }
    m_document->save(m_document->path());
}

void TownFiles::saveAs() {
    if (const QString path =
            askSavePath(m_page, tr("Save town"), suggestedName(".json"), {tr("Town (*.json)")});
        !path.isEmpty()) {
        m_document->save(path);
    }
}

void TownFiles::importRoster() {
    if (const QString path = QFileDialog::getOpenFileName(
            m_page, tr("Import roster"), {}, tr("Rosters (*.csv *.tsv *.txt);;All files (*)"));
        !path.isEmpty()) {
        m_document->importRoster(path);
    }
}

void TownFiles::exportRoster() {
    m_town->setRunning(false);
    if (const QString path = askSavePath(m_page, tr("Export roster"),
                                         suggestedName("-holdings.csv"), {tr("Roster (*.csv)")});
        !path.isEmpty()) {
        m_document->exportRoster(path);
    }
}

void TownFiles::exportHistory() {
    m_town->setRunning(false);
    if (const QString path = askSavePath(m_page, tr("Export round by round"),
                                         suggestedName("-history.csv"), {tr("Table (*.csv)")});
        !path.isEmpty()) {
        m_document->exportHistory(path);
    }
}

void TownFiles::fillRecent() {
    m_recent.clear();
    for (const QString& path : recentTowns()) {
        m_recent.addAction(QString(path).replace('&', "&&"), this, [this, path] { open(path); });
    }
    m_recent.menuAction()->setEnabled(!m_recent.isEmpty());
}

QString TownFiles::suggestedName(const QString& ending) const {
    const QFileInfo known(m_document->path().isEmpty() ? legalFileName(m_document->title())
                                                       : m_document->path());
    return known.dir().filePath(known.completeBaseName() + ending);
}

} // namespace playbench
