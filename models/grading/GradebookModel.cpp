#include "models/grading/GradebookModel.h"

#include "models/engine/exercises/SampleClass.h"
#include "models/engine/files/Cache.h"
#include "models/engine/grading/Rows.h"
#include "models/engine/java/JavaHarness.h"
#include "models/engine/text/CommandText.h"
#include "models/engine/text/Wording.h"
#include "models/support/SettingsStore.h"
#include "rules/text/Text.h"

#include <QDir>
#include <QStandardPaths>

namespace playbench {
namespace {

/// Each exercise has its own for a download.
QString markingKey(const QString& path, const QString& exercise) {
    QByteArrayList parts{QFileInfo(path).absoluteFilePath().toUtf8()};
    if (exercise != firstExerciseName) {
        parts << exercise.toUtf8();
    }
    return "markings/" + contentKey(parts);
}

/// The download is never changed, so until the instructor names a file, one is kept for them.
QString markingPathFor(const QString& path, const QString& exercise) {
    const QString key = markingKey(path, exercise);
    const QString kept = QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) +
                         "/playbench/" + key + ".json";
    return QSettings().value(key, kept).toString();
}

QString exerciseKey(const QString& path) {
    return "exercises/" + contentKey({QFileInfo(path).absoluteFilePath().toUtf8()});
}

/// Empty for a download that has not been marked.
QString lastExerciseOf(const QString& path) {
    return QSettings()
        .value(exerciseKey(path), exerciseOfMarking(markingPathFor(path, firstExerciseName)))
        .toString();
}

} // namespace

GradebookModel::GradebookModel(std::shared_ptr<const Exercise> exercise, SandboxChoice sandbox)
    : TableModel({{tr("Team")},
                  {tr("Students")},
                  {tr("Id")},
                  {tr("Late")},
                  {tr("Win rate"), Qt::AlignRight},
                  {tr("Total"), Qt::AlignRight}}),
      m_sandbox(std::move(sandbox)), m_choice{exercise->argument()},
      m_marking(std::move(exercise)) {
    connect(&m_file, &MarkingFile::editedElsewhere, this,
            [this] { loadMarking(QString(m_file.path())); });
    connect(&m_grading, &JobWatcher::polled, this, &GradebookModel::pollGrading);
    connect(&m_reading, &JobWatcher::polled, this, &GradebookModel::finishReading);
}

QVariant GradebookModel::headerData(int section, Qt::Orientation orientation, int role) const {
    return orientation == Qt::Horizontal && section == WinRate &&
                   m_marking.exercise->rateKey.isEmpty()
               ? QVariant()
               : TableModel::headerData(section, orientation, role);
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
               : (index.column() == Total ? m_marks[row].total() : m_marks[row].rate).value_or(-1);
}

QString GradebookModel::text(std::size_t row, int column) const {
    const auto& submission = row < m_marks.size() ? m_marks[row].submission : submissions()[row];
    QStringList cells{submission.team, submission.students.join(", "),
                      submission.userIds.join(", "), submission.late ? tr("late") : QString()};
    if (row < m_marks.size()) {
        cells << (m_marks[row].rate ? percentText(*m_marks[row].rate) : QString())
              << (m_marks[row].total() ? pointsText(m_marks[row].total()) : tr("decide"));
    }
    return cells.value(column);
}

void GradebookModel::open(const QString& path) {
    // A marking that was opened first is meant for the class that follows.
    m_namedMarking = isSample() ? m_namedMarking : QString();
    m_choice.usual = m_choice.exercise.isEmpty() ? m_choice.usual : m_choice.exercise;
    m_choice.exercise = m_namedMarking.isEmpty() ? lastExerciseOf(path) : m_choice.exercise;
    begin(path);
    read();
}

void GradebookModel::openSample() {
    m_namedMarking.clear();
    m_choice.exercise = m_choice.exercise.isEmpty() ? m_choice.usual : m_choice.exercise;
    begin({});
    m_isAttached ? adopt(sampleClass(m_choice.exercise)) : read();
}

void GradebookModel::chooseExercise(const ExerciseChoice& choice) {
    // Another library leaves the marking as it is.
    if (std::exchange(m_choice, choice).exercise != choice.exercise) {
        m_namedMarking.clear();
        begin(QString(m_path));
    }
    stop();
    m_notice.clear();
    read();
}

void GradebookModel::begin(const QString& path) {
    stop();
    m_path = path;
    m_file.follow({});
    m_marking = MarkingScheme(m_marking.exercise);
    m_isAttached = false;
    m_notice.clear();
    m_warnings.clear();
    adopt({});
    // The exercise that is loaded is most likely the right one, and then nothing need wait.
    if ((m_choice.exercise.isEmpty() ? m_choice.usual : m_choice.exercise) ==
        m_marking.exercise->argument()) {
        attachMarking();
    }
}

void GradebookModel::attachMarking() {
    m_isAttached = true;
    const QString path = m_namedMarking.isEmpty() && !isSample()
                             ? markingPathFor(m_path, m_marking.exercise->argument())
                             : m_namedMarking;
    m_file.follow({});
    if (QFileInfo::exists(path)) {
        loadMarking(path);
    } else if (!path.isEmpty()) {
        QFileInfo(path).dir().mkpath(".");
        m_file.follow(path); // another window may make it
    }
}

void GradebookModel::openMarking(const QString& path) {
    // With no class open, the marking says which exercise is meant.
    if (const QString exercise = exerciseOfMarking(path);
        isSample() && !exercise.isEmpty() && exercise != m_marking.exercise->argument()) {
        chooseExercise({exercise, m_choice.libraries});
        m_namedMarking = path;
    } else if (loadMarking(path)) {
        m_namedMarking = path;
    }
}

bool GradebookModel::loadMarking(const QString& path) {
    const bool loaded = attempt([&] { replaceMarking(m_file.open(path, m_marking.exercise)); });
    if (loaded) {
        if (m_file.hasUnsavedEdits()) {
            saveMarking();
        }
        emit markingLoaded();
    }
    computeMarks();
    return loaded;
}

void GradebookModel::saveMarkingAs(const QString& path, const GradingSettings& settings) {
    MarkingScheme marking = m_marking;
    marking.settings = settings;
    replaceMarking(marking);
    saveMarking(path);
    computeMarks();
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

void GradebookModel::edit(const MarkingFile::Edit& change) {
    change(m_marking);
    m_file.keepUntilSaved(change);
}

void GradebookModel::decide(const QString& team, const Decisions& decisions) {
    const bool otherFiles = m_marking.teams.value(team).use != decisions.use;
    edit([team, decisions](MarkingScheme& marking) { marking.teams[team] = decisions; });
    stampDecisions(m_marking, m_marks);
    saveMarking();
    computeMarks();
    if (otherFiles) {
        grade(m_marking.settings);
    }
}

void GradebookModel::setRows(const QList<QStringList>& rows) {
    edit([rows](MarkingScheme& marking) { marking.setRows(rows); });
    grade(m_marking.settings);
}

void GradebookModel::refuseToOverwrite(const QList<FileRole>& outputs) const {
    refuseOverwriting(outputs, inputsOf(m_choice) +
                                   QList<FileRole>{{m_path, tr("the download"), passedOver()},
                                                   {m_file.path(), tr("the marking file")}});
}

void GradebookModel::grade(const GradingSettings& settings) {
    stop();
    m_notice.clear();
    m_marking.settings = settings;
    m_marking.settings.confinement = m_sandbox.get();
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
    line.addAll(arguments());
    if (m_marking.exercise->argument() != firstExerciseName) {
        line.add("--exercise", m_marking.exercise->argument());
    }
    for (const Exercise::Parameter& parameter : m_marking.exercise->parameters) {
        line.add(parameter.flag(), settings.parameters[parameter.key]);
    }
    for (const QString& jar : m_choice.libraries) {
        line.add("--lib", jar);
    }
    return line.addAll(javaFlags(m_sandbox.get())).toString();
}

QStringList GradebookModel::arguments() {
    if (isSample()) {
        throw InputError(tr("The sample class is not a file, so no command can name it. Open a "
                            "download first.")
                             .toStdString());
    }
    saveMarking();
    if (!m_notice.isEmpty() || !m_isAttached) {
        throw InputError(
            (m_notice.isEmpty() ? tr("The class is still being read.") : m_notice).toStdString());
    }
    return {QFileInfo(m_path).absoluteFilePath(), "--marking",
            QFileInfo(m_file.path()).absoluteFilePath()};
}

QString GradebookModel::title() const {
    const QString name = QFileInfo(QDir::cleanPath(m_path)).fileName();
    return isSample() ? tr("Sample class") : name.size() > 24 ? "…" + name.right(23) : name;
}

QStringList GradebookModel::warnings() const {
    return m_warnings + (isSample() || submissions().empty()
                             ? QStringList()
                             : strayTeamWarnings(m_marking, submissions()));
}

void GradebookModel::read() {
    m_reading.reset(
        startTask<ReadClass>([path = m_path, choice = m_choice,
                              confinement = m_sandbox.get()](const JobControl& control) {
            if (!path.isEmpty()) {
                return readClassFor(path, choice, confinement, control);
            }
            const auto exercise = loadExercise(choice, confinement, control);
            return ReadClass{exercise, sampleClass(choice.exercise), exercise->warnings};
        }));
    emit changed();
}

void GradebookModel::finishReading() {
    if (!m_reading.hasEnded()) {
        return;
    }
    ReadClass found = m_reading->snapshot();
    m_warnings = found.warnings;
    if (m_reading->failure()) {
        m_notice = messageOf(m_reading->failure());
        m_gradeWhenRead = false;
        return adopt({});
    }
    m_choice.exercise = found.exercise->argument();
    const bool isOther = m_choice.exercise != m_marking.exercise->argument();
    if (isOther || !m_isAttached || found.exercise->stamp != m_marking.exercise->stamp) {
        const GradingSettings settings = m_marking.settings;
        showRows({});
        m_marking = MarkingScheme(found.exercise);
        m_marking.settings = isOther ? m_marking.settings : settings;
        attachMarking();
        emit headerDataChanged(Qt::Horizontal, WinRate, WinRate);
    }
    m_marking.settings.confinement = m_sandbox.get();
    adopt(std::move(found.download));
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
        computeMarks();
    }
    // Decisions that were typed into the file now learn which code they are for.
    if (m_grading.hasEnded() && m_notice.isEmpty() && stampDecisions(m_marking, m_marks)) {
        saveMarking();
    }
}

void GradebookModel::computeMarks() {
    m_marks.clear();
    for (const auto& assessment : m_assessments) {
        m_marks.emplace_back(submissions().at(m_marks.size()), *assessment, m_marking);
    }
    if (rows() > 0) {
        rowsChanged(0, rows() - 1);
    }
    emit changed();
}

void GradebookModel::saveMarking(const QString& newPath) {
    if (newPath.isEmpty() && m_file.path().isEmpty() && (isSample() || !m_isAttached)) {
        return;
    }
    const bool saved = attempt([&] {
        if (newPath.isEmpty()) {
            return m_file.save(m_marking);
        }
        if (!isMarkingFile(newPath) && newPath != m_file.path()) {
            refuseToOverwrite({{newPath, tr("the marking file")}});
        }
        m_file.saveAs(newPath, m_marking);
        m_namedMarking.clear();
    });
    if (saved && !isSample()) {
        changeSetting(markingKey(m_path, m_marking.exercise->argument()), m_file.path());
        changeSetting(exerciseKey(m_path), m_marking.exercise->argument());
    }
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
