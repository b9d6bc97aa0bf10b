#include "views/town/TownFiles.h"

#include "models/engine/files/FileName.h"
#include "models/support/SettingsStore.h"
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
    connect(document, &TownDocument::used, this, &TownFiles::addRecent, Qt::QueuedConnection);
    addRecent({});

    page->addAction(tr("&Save town"), QKeySequence::Save, this,
                    [this] { saveIfWhole(m_document->path()); });
    page->addAction(tr("Save town &as…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S, this,
                    [this] { saveIfWhole({}); });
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

void TownFiles::saveIfWhole(const QString& path) {
    if (!hasDraft()) {
        return save(path);
    }
    QMessageBox box(QMessageBox::NoIcon, tr("Save town"),
                    tr("A script under Preferences has not been kept in the town, so it will not "
                       "be in the file. Save without it?"),
                    QMessageBox::Save | QMessageBox::Cancel, m_page);
    if (box.exec() == QMessageBox::Save) {
        save(path);
    }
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
        save(m_document->path());
        m_town->tasks()->waitUntilDone();
        return !m_document->isModified();
    }
    return answer == QMessageBox::Discard;
}

bool TownFiles::confirmLoss(const QString& question) const {
    return askAboutChanges(m_page, question, {}) == QMessageBox::Discard;
}

void TownFiles::save(const QString& path) {
    commitCell();
    path.isEmpty() ? askAndWrite(&TownDocument::save, tr("Save town"), ".json", tr("Town (*.json)"))
                   : m_document->save(path);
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

/// A sample, or an empty path, is passed over.
void TownFiles::addRecent(const QString& latest) {
    constexpr qsizetype mostRecent = 8;
    QStringList paths = QSettings().value("town/recent").toStringList();
    if (!latest.isEmpty() && !latest.startsWith(':')) {
        paths.prepend(QFileInfo(latest).absoluteFilePath());
        paths.removeDuplicates();
        paths = paths.mid(0, mostRecent);
        changeSetting("town/recent", paths);
    }
    m_recent.clear();
    for (const QString& path : std::as_const(paths)) {
        m_recent.addAction(QString(path).replace('&', "&&"), this, [this, path] { open(path); });
    }
    m_recent.menuAction()->setEnabled(!m_recent.isEmpty());
}

} // namespace playbench
