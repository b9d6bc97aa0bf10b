#include "models/grading/GradebookModel.h"

#include "models/engine/exercises/SampleClass.h"
#include "models/engine/files/Cache.h"
#include "models/engine/files/WholeFile.h"
#include "models/engine/grading/Rows.h"
#include "models/engine/text/CommandText.h"
#include "models/engine/text/Wording.h"
#include "models/support/SandboxChoice.h"
#include "models/support/SettingsFile.h"
#include "rules/text/Text.h"

#include <QDir>
#include <QStandardPaths>

namespace playbench {
namespace {

QString markingKey(const QString& path) {
    return "markings/" + contentKey({QFileInfo(path).absoluteFilePath().toUtf8()});
}

/// The download is never changed, so until the instructor names a file, one is kept for them.
QString markingPathFor(const QString& path) {
    const QString kept = QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) +
                         "/playbench/" + markingKey(path) + ".json";
    return QSettings().value(markingKey(path), kept).toString();
}

} // namespace

GradebookModel::GradebookModel(QObject* parent)
    : TableModel({{tr("Team")},
                  {tr("Students")},
                  {tr("Id")},
                  {tr("Late")},
                  {tr("Win rate"), Qt::AlignRight},
                  {tr("Total"), Qt::AlignRight}},
                 parent) {
    m_marking.settings.seed = drawSeed();
    connect(&m_markingWatcher, &FileWatcher::saved, this, &GradebookModel::reloadMarking);
    connect(&m_grading, &JobWatcher::polled, this, &GradebookModel::pollGrading);
    connect(&m_reading, &JobWatcher::polled, this, [this] {
        if (m_reading.hasEnded()) {
            m_notice = m_reading->failure() ? messageOf(m_reading->failure()) : m_notice;
            adopt(m_reading->snapshot());
        }
    });
}

QVariant GradebookModel::data(const QModelIndex& index, int role) const {
    if (role != sortRole || !index.isValid()) {
        return TableModel::data(index, role);
    }
    const auto row = static_cast<std::size_t>(index.row());
    if (index.column() != WinRate && index.column() != Total) {
        return text(row, index.column()).toCaseFolded();
    }
    // Teams that need a decision sort together, below every mark.
    return row >= m_marks.size()
               ? -2.0
               : (index.column() == Total ? m_marks[row].total() : m_marks[row].winRate)
                     .value_or(-1);
}

QString GradebookModel::text(std::size_t row, int column) const {
    const Submission& submission =
        row < m_marks.size() ? m_marks[row].submission : submissions()[row];
    QStringList cells{submission.team, submission.students.join(", "),
                      submission.userIds.join(", "), submission.late ? tr("late") : QString()};
    if (row < m_marks.size()) {
        cells << (m_marks[row].winRate ? percentText(*m_marks[row].winRate) : QString())
              << (m_marks[row].total() ? pointsText(m_marks[row].total()) : tr("decide"));
    }
    return cells.value(column);
}

void GradebookModel::open(const QString& path) {
    // A marking that was opened first is meant for the class that follows.
    const QString markingPath = m_markingAwaitsClass ? m_markingPath : markingPathFor(path);
    begin(path);
    if (QFileInfo::exists(markingPath)) {
        openMarking(markingPath);
    } else {
        m_markingPath = markingPath;
        QFileInfo(markingPath).dir().mkpath(".");
        m_markingWatcher.watch({markingPath}); // another window may make it
    }
    read();
}

void GradebookModel::openSample() {
    begin({});
    read();
}

void GradebookModel::begin(const QString& path) {
    stop();
    m_path = path;
    m_markingPath.clear();
    m_markingOnDisk.clear();
    m_unsavedDecisions.clear();
    m_unsavedRows.clear();
    m_markingWatcher.watch({});
    m_markingAwaitsClass = false;
    // The fields on the page stay as they are; what only a marking file shows does not.
    const GradingSettings& shown = m_marking.settings;
    m_marking = MarkingScheme{
        {.piles = shown.piles, .maxSize = shown.maxSize, .games = shown.games, .seed = shown.seed}};
    m_notice.clear();
    adopt({});
}

void GradebookModel::openMarking(const QString& path) {
    // A file that cannot be read is never saved over.
    if (attempt([&] {
            replaceMarking(readMarking(path));
            if (path != m_markingPath) {
                m_unsavedDecisions.clear(); // they were meant for the other file
                m_unsavedRows.clear();
            }
            followMarkingFile(path);
        })) {
        m_markingAwaitsClass = m_path.isEmpty();
        emit markingLoaded();
    }
    price();
}

void GradebookModel::saveMarkingAs(const QString& path, const GradingSettings& settings) {
    replaceMarking({settings, m_marking.points, m_marking.teams, m_marking.rows});
    if (attempt([&] {
            if (!isMarkingFile(path)) {
                refuseToOverwrite({{path, tr("the marking file")}});
            }
            writeMarking(path, m_marking);
            followMarkingFile(path);
        })) {
        saveMarking();
    }
    price();
}

/// Marks never stand beside parameters that they were not found at.
void GradebookModel::replaceMarking(MarkingScheme marking) {
    if (!sameGradingInputs(marking, m_marking)) {
        m_grading.reset();
        m_assessments.clear();
    }
    m_marking = std::move(marking);
    const auto isSameRow = [](const Submission& a, const Submission& b) {
        return a.team == b.team && a.people == b.people && a.doubts == b.doubts;
    };
    if (auto rows = groupIntoRows(m_download.people, m_marking);
        !std::ranges::equal(rows, submissions(), isSameRow)) {
        m_grading.reset();
        showRows(std::move(rows));
    }
}

void GradebookModel::reloadMarking() {
    if (!isMarkingEditedElsewhere()) {
        return;
    }
    openMarking(m_markingPath);
    if (m_notice.isEmpty()) {
        const auto waiting = std::exchange(m_unsavedDecisions, {});
        if (!m_unsavedRows.isEmpty()) {
            setRows(std::exchange(m_unsavedRows, {}));
        }
        for (const auto& [team, decisions] : waiting.asKeyValueRange()) {
            decide(team, decisions);
        }
    }
}

void GradebookModel::decide(const QString& team, const Decisions& decisions) {
    const bool otherFiles = m_marking.teams.value(team).use != decisions.use;
    m_marking.teams[team] = decisions;
    stampDecisions(m_marking, m_marks);
    m_unsavedDecisions[team] = m_marking.teams[team];
    saveMarking();
    price();
    if (otherFiles) {
        grade(m_marking.settings);
    }
}

void GradebookModel::setRows(const QList<QStringList>& rows) {
    m_marking.setRows(rows);
    m_unsavedRows << rows;
    grade(m_marking.settings);
}

void GradebookModel::refuseToOverwrite(const QList<FileRole>& outputs) const {
    refuseOverwriting(outputs, {{m_path, tr("the download"), passedOver()},
                                {m_markingPath, tr("the marking file")}});
}

void GradebookModel::grade(const GradingSettings& settings) {
    stop();
    m_notice.clear();
    m_marking.settings = settings;
    m_marking.settings.programs.confinement = windowRules().confinement;
    saveMarking();
    m_gradeWhenRead = true;
    read();
}

void GradebookModel::stop() {
    if (m_grading.isWatching()) {
        m_grading->stop();
        pollGrading();
    }
    m_gradeWhenRead = false;
    m_reading.reset();
    m_grading.reset();
    emit changed();
}

QString GradebookModel::gradeCommand(const GradingSettings& settings) {
    CommandText line("grade");
    for (const QString& argument : arguments()) {
        line.add(argument);
    }
    return line.addGames(settings).toString();
}

QStringList GradebookModel::arguments() {
    if (isSample()) {
        throw InputError(tr("The sample class is not a file, so no command can name it. Open a "
                            "download first.")
                             .toStdString());
    }
    saveMarking();
    if (!m_notice.isEmpty()) {
        throw InputError(m_notice.toStdString());
    }
    return {QFileInfo(m_path).absoluteFilePath(), "--marking",
            QFileInfo(m_markingPath).absoluteFilePath()};
}

QString GradebookModel::title() const {
    const QString name = QFileInfo(QDir::cleanPath(m_path)).fileName();
    return isSample() ? tr("Sample class") : name.size() > 24 ? "…" + name.right(23) : name;
}

QStringList GradebookModel::warnings() const {
    return isSample() || submissions().empty() ? QStringList()
                                               : strayTeamWarnings(m_marking, submissions());
}

void GradebookModel::read() {
    m_reading.reset(startTask<Download>([path = m_path](const JobControl& control) {
        return path.isEmpty() ? sampleClass() : readDownload(path, control);
    }));
    emit changed();
}

void GradebookModel::adopt(Download download) {
    m_download = std::move(download);
    showRows(groupIntoRows(m_download.people, m_marking));
    if (std::exchange(m_gradeWhenRead, false)) {
        m_grading.reset(startGrading(m_submissions, m_marking));
    }
    emit changed();
}

void GradebookModel::showRows(std::vector<Submission> rows) {
    beginResetModel();
    m_submissions = std::make_shared<const std::vector<Submission>>(std::move(rows));
    m_assessments.clear();
    m_marks.clear();
    endResetModel();
}

void GradebookModel::pollGrading() {
    if (m_grading->failure()) {
        m_notice = messageOf(m_grading->failure());
    }
    if (m_grading->done() > m_assessments.size() || m_grading.hasEnded()) {
        m_assessments = m_grading->snapshot();
        price();
    }
    // Decisions that were typed into the file now learn which code they are for.
    if (m_grading.hasEnded() && m_notice.isEmpty() && stampDecisions(m_marking, m_marks)) {
        saveMarking();
    }
}

void GradebookModel::price() {
    m_marks.clear();
    for (const auto& assessment : m_assessments) {
        m_marks.emplace_back(submissions().at(m_marks.size()), *assessment, m_marking);
    }
    if (rows() > 0) {
        rowsChanged(0, rows() - 1);
    }
    emit changed();
}

void GradebookModel::saveMarking() {
    if (m_markingPath.isEmpty()) {
        if (!m_path.isEmpty()) {
            m_notice = tr("This class's marking file could not be read, so changes are not saved. "
                          "Choose File > Save marking as.");
        }
        return;
    }
    if (isMarkingEditedElsewhere()) {
        m_notice = tr("Another program has changed '%1', so it was not saved over. Mend it, or "
                      "choose File > Save marking as.")
                       .arg(m_markingPath);
        return;
    }
    QFileInfo(m_markingPath).dir().mkpath(".");
    const bool saved = attempt([this] {
        writeMarking(m_markingPath, m_marking);
        followMarkingFile(m_markingPath);
    });
    if (saved) {
        m_unsavedDecisions.clear();
        m_unsavedRows.clear();
    }
    if (saved && !m_path.isEmpty()) {
        changeSetting(markingKey(m_path), m_markingPath);
    }
}

void GradebookModel::followMarkingFile(const QString& path) {
    m_markingPath = path;
    m_markingOnDisk = readWholeFile(path);
    m_markingWatcher.watch({path});
}

bool GradebookModel::isMarkingEditedElsewhere() const {
    QFile file(m_markingPath);
    return file.open(QIODevice::ReadOnly) &&
           file.read(m_markingOnDisk.size() + 1) != m_markingOnDisk;
}

bool GradebookModel::attempt(const std::function<void()>& act) {
    try {
        act();
        m_notice.clear();
        return true;
    } catch (const std::exception& error) {
        m_notice = qString(error.what());
        return false;
    }
}

} // namespace playbench
