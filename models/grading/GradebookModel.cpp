#include "models/grading/GradebookModel.h"

#include "models/engine/exercises/SampleSubmissions.h"
#include "models/engine/exercises/nim/TowerNimExercise.h"
#include "models/engine/grading/marks/MarkingJson.h"
#include "models/engine/java/JavaHarness.h"
#include "models/engine/text/CommandText.h"
#include "models/engine/text/RulesText.h"
#include "models/support/FrameTime.h"

#include <QDir>

namespace playbench {
namespace {

OpenedDownload sampleFor(const std::shared_ptr<const Exercise>& exercise) {
    return {exercise, sampleSubmissions(exercise->argument()), exercise->warnings, true};
}

} // namespace

GradebookModel::GradebookModel(std::shared_ptr<const Exercise> exercise, SandboxChoice sandbox)
    : m_sandbox(std::move(sandbox)), m_choice{exercise->argument()},
      m_session(MarkingScheme(std::move(exercise))) {
    connect(&m_studentList, &StudentListFile::changed, this, [this] {
        m_replacingExport.clear();
        m_session.setStudentList(m_studentList.list());
        emit changed();
    });
    connect(&m_file, &MarkingFile::editedElsewhere, this,
            [this] { loadMarking(QString(m_file.path())); });
    m_pollTimer.setInterval(frameTime);
    connect(&m_pollTimer, &QTimer::timeout, this, &GradebookModel::poll);
}

void GradebookModel::open(const QString& path) {
    if (!mayLeaveMarking()) {
        return;
    }
    // A marking file that was opened before any download applies to the next download.
    if (!isSample()) {
        m_namedMarking.clear();
    }
    if (!m_choice.exercise.isEmpty()) {
        m_choice.usual = m_choice.exercise;
    }
    if (m_namedMarking.isEmpty()) {
        m_choice.exercise = lastExerciseOf(path);
    }
    begin(path);
    read();
}

void GradebookModel::openSample() {
    if (!mayLeaveMarking()) {
        return;
    }
    m_namedMarking.clear();
    if (m_choice.exercise.isEmpty()) {
        m_choice.exercise = m_choice.usual;
    }
    begin({});
    if (!m_isAttached) {
        return read();
    }
    m_session.take(sampleFor(marking().exercise));
    m_session.arrange();
    emit changed();
    emit teamsRead();
}

void GradebookModel::chooseExercise(const ExerciseChoice& choice) {
    if (!mayLeaveMarking()) {
        return;
    }
    // Changing only the libraries keeps the current marking.
    if (std::exchange(m_choice, choice).exercise != choice.exercise) {
        m_namedMarking.clear();
        begin(QString(m_path));
    }
    m_notice.clear();
    read();
}

bool GradebookModel::saveDecisions() {
    if (m_file.hasUnsavedEdits() && m_isAttached && !isSample()) {
        saveMarking();
        emit changed();
        return !m_file.hasUnsavedEdits();
    }
    return true;
}

bool GradebookModel::mayLeaveMarking() {
    if (saveDecisions() || hasRecoveryCopy()) {
        return true;
    }
    m_notice = tr("This class stays open, because its decisions would be lost. %1").arg(m_notice);
    emit changed();
    return false;
}

void GradebookModel::begin(const QString& path) {
    m_session.stop();
    m_session = GradingSession(MarkingScheme(marking().exercise));
    m_path = path;
    m_file.close();
    m_isAttached = false;
    m_notice.clear();
    m_replacingExport.clear();
    m_offer.reset();
    m_history.clear();
    m_studentList.associateWithMarking({});
    m_session.setStudentList(m_studentList.list());
    emit changed();
    // The loaded exercise is probably the right one, so open its marking file without waiting.
    if ((m_choice.exercise.isEmpty() ? m_choice.usual : m_choice.exercise) ==
        marking().exercise->argument()) {
        attachMarking();
    }
}

void GradebookModel::attachMarking() {
    m_isAttached = true;
    const QString path = m_namedMarking.isEmpty() && !isSample()
                             ? markingPathFor(m_path, marking().exercise->argument())
                             : m_namedMarking;
    m_file.close();
    if (QFileInfo::exists(path)) {
        loadMarking(path);
    } else if (!path.isEmpty()) {
        QFileInfo(path).dir().mkpath(".");
        m_file.follow(path); // another window may make it
        m_studentList.associateWithMarking(path);
    }
}

void GradebookModel::openMarking(const QString& path) {
    if (path != m_file.path() && !mayLeaveMarking()) {
        return;
    }
    // With no class open, the marking says which exercise is meant.
    if (const QString exercise = exerciseOfMarking(path);
        isSample() && !exercise.isEmpty() && exercise != marking().exercise->argument()) {
        chooseExercise({exercise, m_choice.libraries});
        m_namedMarking = path;
    } else if (loadMarking(path)) {
        m_namedMarking = path;
        m_offer.reset();
    }
}

bool GradebookModel::loadMarking(const QString& path) {
    const bool loaded =
        attempt([&] { m_session.setMarking(m_file.open(path, marking().exercise)); });
    if (loaded) {
        if (m_file.hasUnsavedEdits()) {
            saveMarking();
        }
        m_history.clear();
        m_studentList.associateWithMarking(isSample() ? QString() : path);
        emit markingLoaded();
    }
    emit changed();
    return loaded;
}

void GradebookModel::saveMarkingAs(const QString& path, const GradingSettings& settings) {
    MarkingScheme chosen = marking();
    chosen.settings = settings;
    m_session.setMarking(chosen);
    saveMarking(path);
    emit changed();
}

void GradebookModel::answerOffer(bool accepted) {
    const EarlierMarking offer = std::exchange(m_offer, std::nullopt).value();
    const bool wasGraded = !marks().empty();
    if (offer.isRecovery) {
        std::optional<MarkingScheme> copy;
        if (accepted && attempt([&] { copy = readMarking(offer.path, marking().exercise); })) {
            edit([other = *copy](MarkingScheme& edited) { edited.takeDecisionsOf(other); });
        }
        if (!accepted || (copy && hasRecoveryCopy())) {
            QFile::remove(offer.path);
        }
    } else if (!accepted) {
        declineEarlierMarkings(m_path, marking().exercise->argument());
    } else if (mayLeaveMarking() && loadMarking(offer.path)) {
        if (wasGraded) {
            grade(marking().settings);
        } else {
            saveMarking();
        }
    }
    emit changed();
}

void GradebookModel::edit(const MarkingFile::Edit& change) {
    MarkingScheme before = marking();
    const bool mustGradeAgain = m_session.edit(change);
    m_history.record([this, other = std::move(before)]() mutable {
        const MarkingFile::Edit restore =
            [taken = std::exchange(other, marking())](MarkingScheme& edited) {
                edited.takeDecisionsOf(taken);
            };
        saveEdit(restore, m_session.edit(restore));
    });
    saveEdit(change, mustGradeAgain);
}

void GradebookModel::decide(const QString& team, const Decisions& decisions) {
    edit([team, decisions](MarkingScheme& edited) { edited.teams[team] = decisions; });
}

void GradebookModel::confirm(std::size_t row) {
    edit([team = submissions().at(row),
          supersededIds = match() ? match()->row(row).supersededIds : QStringList()](
             MarkingScheme& edited) { confirmDecisions(edited, team, supersededIds); });
}

void GradebookModel::undo() {
    m_history.undo();
    emit changed();
}

void GradebookModel::redo() {
    m_history.redo();
    emit changed();
}

void GradebookModel::saveEdit(const MarkingFile::Edit& change, bool mustGradeAgain) {
    m_file.keepUntilSaved(change);
    if (mustGradeAgain) {
        return grade(marking().settings);
    }
    saveMarking();
    emit changed();
}

void GradebookModel::refuseToOverwrite(const QList<FileRole>& outputs) const {
    refuseOverwriting(outputs, inputsOf(m_choice) +
                                   QList<FileRole>{{m_path, tr("the download"), passedOver()},
                                                   {m_file.path(), tr("the marking file")},
                                                   {m_studentList.path(), tr("the class list")}});
}

void GradebookModel::grade(const GradingSettings& settings) {
    m_session.stop();
    m_notice.clear();
    MarkingScheme chosen = marking();
    chosen.settings = settings;
    m_session.setMarking(chosen);
    saveMarking();
    read(GradingSession::Goal::Marks);
}

void GradebookModel::stop() {
    m_session.stop();
    emit changed();
}

QString GradebookModel::gradeCommand(const GradingSettings& settings) {
    CommandText line("grade");
    line.addAll(arguments());
    if (marking().exercise->argument() != towerNimName) {
        line.add("--exercise", marking().exercise->argument());
    }
    for (const Exercise::Parameter& parameter : marking().exercise->parameters) {
        line.add(parameter.flag(), settings.parameters[parameter.key]);
    }
    for (const QString& jar : m_choice.libraries) {
        line.add("--lib", jar);
    }
    if (match()) {
        line.add("--class-list", m_studentList.path());
    }
    if (match() && !m_studentList.column().isEmpty()) {
        line.add("--column", m_studentList.column());
    }
    if (match() && !m_replacingExport.isEmpty()) {
        line.add("--gradebook", m_replacingExport).add("--replace-marks");
    }
    return line.addAll(javaFlags(m_sandbox.get())).toString();
}

QStringList GradebookModel::arguments() {
    if (isSample()) {
        throw inputError(tr("The sample class is not a file, so no command can name it. Open a "
                            "download first."));
    }
    saveMarking();
    if (!m_notice.isEmpty() || !m_isAttached) {
        throw inputError(m_notice.isEmpty() ? tr("The class is still being read.") : m_notice);
    }
    return {QFileInfo(m_path).absoluteFilePath(), "--marking",
            QFileInfo(m_file.path()).absoluteFilePath()};
}

QString GradebookModel::title() const {
    if (isSample()) {
        return tr("Sample class");
    }
    const QString name = QFileInfo(QDir::cleanPath(m_path)).fileName();
    return name.size() > 24 ? "…" + name.right(23) : name;
}

QString GradebookModel::studentListProblem() const {
    return m_studentList.problem().isEmpty() ? m_session.studentListProblem()
                                             : m_studentList.problem();
}

void GradebookModel::read(GradingSession::Goal goal) {
    m_session.read(
        [path = m_path, choice = m_choice,
         confinement = m_sandbox.get()](const JobControl& control) {
            return path.isEmpty() ? sampleFor(loadExercise(choice, confinement, control))
                                  : openDownload(path, choice, confinement, control);
        },
        goal);
    m_pollTimer.start();
    emit changed();
}

void GradebookModel::poll() {
    using enum GradingSession::State;
    if (m_session.poll()) {
        if (m_session.state() == Read) {
            finishReading();
        } else if (m_session.state() == Failed) {
            m_notice = m_session.failure();
        } else if (m_session.state() == Graded && m_session.hasUnsavedFingerprints() &&
                   m_notice.isEmpty()) {
            saveMarking();
        }
        emit changed();
    }
    if (!isBusy()) {
        m_pollTimer.stop();
    }
}

void GradebookModel::finishReading() {
    const std::shared_ptr<const Exercise> exercise = m_session.found().exercise;
    m_choice.exercise = exercise->argument();
    const bool isOther = m_choice.exercise != marking().exercise->argument();
    if (isOther || !m_isAttached || exercise->stamp != marking().exercise->stamp) {
        MarkingScheme fresh(exercise);
        if (!isOther) {
            fresh.settings = marking().settings;
        }
        m_session.setMarking(fresh);
        emit changed();
        attachMarking();
    }
    MarkingScheme confined = marking();
    confined.settings.confinement = m_sandbox.get();
    m_session.setMarking(confined);
    if (!isSample() && !m_offer) {
        m_offer = findRecoveryCopy(m_path, m_file.recoveryPath(), exercise);
    }
    if (!isSample() && !m_offer && m_namedMarking.isEmpty() && marking().teams.isEmpty()) {
        m_offer =
            findEarlierMarking(m_path, m_file.path(), m_session.found().download.people, exercise);
    }
    m_session.arrange();
    emit teamsRead();
}

void GradebookModel::saveMarking(const QString& newPath) {
    if (newPath.isEmpty() && m_file.path().isEmpty() && (isSample() || !m_isAttached)) {
        return;
    }
    const bool saved = attempt([&] {
        if (newPath.isEmpty()) {
            return m_file.save(marking());
        }
        if (!isMarkingFile(newPath) && newPath != m_file.path()) {
            refuseToOverwrite({{newPath, tr("the marking file")}});
        }
        m_file.saveAs(newPath, marking());
        m_namedMarking.clear();
    });
    if (isSample()) {
        return;
    }
    const QString exercise = marking().exercise->argument();
    if (saved) {
        m_session.forgetUnsavedFingerprints();
        rememberMarking(m_path, exercise, m_file.path());
        m_studentList.associateWithMarking(m_file.path());
    } else if (m_file.hasUnsavedEdits()) {
        m_file.writeRecoveryCopy(newRecoveryPath(m_path, exercise), marking());
    }
}

bool GradebookModel::attempt(const std::function<void()>& act) {
    try {
        act();
        m_notice.clear();
        return true;
    } catch (const std::exception& error) {
        m_notice = messageOf(error);
        return false;
    }
}

} // namespace playbench
