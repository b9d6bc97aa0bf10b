#include "models/grading/GradebookModel.h"

#include "models/engine/exercises/SampleClass.h"
#include "models/engine/grading/intake/Rows.h"
#include "models/engine/grading/marks/MarkingJson.h"
#include "models/engine/java/JavaHarness.h"
#include "models/engine/text/CommandText.h"
#include "models/engine/text/Wording.h"
#include "rules/text/Text.h"

#include <QDir>

namespace playbench {

GradebookModel::GradebookModel(std::shared_ptr<const Exercise> exercise, SandboxChoice sandbox)
    : m_sandbox(std::move(sandbox)), m_choice{exercise->argument()},
      m_marking(std::move(exercise)) {
    connect(&m_classList, &ClassListFile::changed, this, &GradebookModel::computeMarks);
    connect(&m_file, &MarkingFile::editedElsewhere, this,
            [this] { loadMarking(QString(m_file.path())); });
    connect(&m_grading, &JobWatcher::polled, this, &GradebookModel::pollGrading);
    connect(&m_reading, &JobWatcher::polled, this, &GradebookModel::finishReading);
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
    m_offer.reset();
    m_past.clear();
    m_future.clear();
    adopt({});
    m_classList.goWith({});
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
        m_classList.goWith(path);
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
        m_offer.reset();
    }
}

bool GradebookModel::loadMarking(const QString& path) {
    const bool loaded = attempt([&] { replaceMarking(m_file.open(path, m_marking.exercise)); });
    if (loaded) {
        if (m_file.hasUnsavedEdits()) {
            saveMarking();
        }
        m_past.clear();
        m_future.clear();
        m_classList.goWith(isSample() ? QString() : path);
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
    noteDownload();
    const auto isSameRow = [](const Submission& a, const Submission& b) {
        return a.team == b.team && a.people == b.people && a.doubts == b.doubts;
    };
    if (auto rows = groupIntoRows(m_download.people, m_marking);
        !std::ranges::equal(rows, submissions(), isSameRow)) {
        m_grading.reset();
        showRows(std::move(rows));
    }
}

void GradebookModel::answerOffer(bool accepted) {
    const QString path = std::exchange(m_offer, std::nullopt).value().path;
    const bool wasGraded = !m_marks.empty();
    if (!accepted) {
        declineEarlierMarkings(m_path, m_marking.exercise->argument());
    } else if (loadMarking(path)) {
        wasGraded ? grade(m_marking.settings) : saveMarking();
    }
    emit changed();
}

void GradebookModel::edit(const MarkingFile::Edit& change) {
    MarkingScheme trial = m_marking;
    change(trial);
    m_past.push_back(m_marking);
    m_future.clear();
    apply(change);
}

void GradebookModel::decide(const QString& team, const Decisions& decisions) {
    edit([team, decisions](MarkingScheme& marking) { marking.teams[team] = decisions; });
}

void GradebookModel::confirm(std::size_t row) {
    edit([team = submissions().at(row),
          overtaken = m_match ? m_match->row(row).overtaken : QStringList()](
             MarkingScheme& marking) { confirmDecisions(marking, team, overtaken); });
}

void GradebookModel::step(std::vector<MarkingScheme>& from, std::vector<MarkingScheme>& to) {
    if (!from.empty()) {
        to.push_back(m_marking);
        const MarkingScheme other = std::move(from.back());
        from.pop_back();
        apply([other](MarkingScheme& marking) { marking.takeDecisionsOf(other); });
    }
}

void GradebookModel::apply(const MarkingFile::Edit& change) {
    const MarkingScheme before = m_marking;
    change(m_marking);
    m_file.keepUntilSaved(change);
    stampDecisions(m_marking, m_marks);
    if (m_marking.rows != before.rows || !sameGradingInputs(m_marking, before)) {
        return grade(m_marking.settings);
    }
    saveMarking();
    computeMarks();
}

void GradebookModel::refuseToOverwrite(const QList<FileRole>& outputs) const {
    refuseOverwriting(outputs, inputsOf(m_choice) +
                                   QList<FileRole>{{m_path, tr("the download"), passedOver()},
                                                   {m_file.path(), tr("the marking file")},
                                                   {m_classList.path(), tr("the class list")}});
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
    if (m_match) {
        line.add("--class-list", m_classList.path());
    }
    if (m_match && !m_classList.column().isEmpty()) {
        line.add("--column", m_classList.column());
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
    return m_warnings + (m_match ? m_match->warnings() : QStringList()) +
           (isSample() || submissions().empty() ? QStringList()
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
        m_download = {};
        m_marking = MarkingScheme(found.exercise);
        m_marking.settings = isOther ? m_marking.settings : settings;
        attachMarking();
    }
    m_marking.settings.confinement = m_sandbox.get();
    if (!isSample() && !m_offer && m_namedMarking.isEmpty() && m_marking.teams.isEmpty()) {
        m_offer = findEarlierMarking(m_path, m_file.path(), found.download.people, found.exercise);
    }
    adopt(std::move(found.download));
}

void GradebookModel::adopt(Download download) {
    m_download = std::move(download);
    noteDownload();
    showRows(groupIntoRows(m_download.people, m_marking));
    if (std::exchange(m_gradeWhenRead, false)) {
        m_grading.reset(startGrading(m_submissions, m_marking));
    }
    emit changed();
}

void GradebookModel::noteDownload() {
    m_hasNews = (!isSample() && m_marking.seen.note(m_download.people)) || m_hasNews;
}

void GradebookModel::showRows(std::vector<Submission> rows) {
    m_submissions = std::make_shared<const std::vector<Submission>>(std::move(rows));
    m_assessments.clear();
    computeMarks();
    emit teamsRead();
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
    if (m_grading.hasEnded() && m_notice.isEmpty() &&
        (stampDecisions(m_marking, m_marks) || m_hasNews)) {
        saveMarking();
    }
}

void GradebookModel::computeMarks() {
    m_match = isSample() ? std::nullopt : m_classList.match(submissions(), m_marking);
    m_marks = markTeams(submissions(), m_assessments, m_marking, m_match);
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
        m_hasNews = false;
        rememberMarking(m_path, m_marking.exercise->argument(), m_file.path());
        m_classList.goWith(m_file.path());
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
