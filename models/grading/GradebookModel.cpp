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
    connect(&m_file, &MarkingFile::changed, this, &GradebookModel::changed);
    connect(&m_file, &MarkingFile::pathChanged, &m_studentList,
            &StudentListFile::associateWithMarking);
    connect(&m_file, &MarkingFile::savedAs, this, [this] { m_namedMarking.clear(); });
    connect(&m_file, &MarkingFile::loaded, this, [this] {
        m_history.clear();
        emit markingLoaded();
    });
    connect(&m_offer, &MarkingOffer::changed, this, &GradebookModel::changed);
    connect(&m_offer, &MarkingOffer::accepted, this, &GradebookModel::acceptOffer);
    m_pollTimer.setInterval(frameTime);
    connect(&m_pollTimer, &QTimer::timeout, this, &GradebookModel::poll);
}

GradebookModel::~GradebookModel() {
    blockSignals(true);
    m_file.tasks().stop();
    m_file.tasks().waitUntilDone();
    m_session.stop();
}

void GradebookModel::open(const QString& path) {
    const auto openAs = [this, path](const QString& lastExercise) {
        if (!m_file.mayLeave()) {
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
            m_choice.exercise = lastExercise;
        }
        begin(path);
        read();
    };
    m_file.retrySaving();
    m_file.afterSaving([=] {
        return [=](const JobControl&) { return std::bind_front(openAs, lastExerciseOf(path)); };
    });
}

void GradebookModel::openSample() {
    leaveMarking([this] {
        m_namedMarking.clear();
        if (m_choice.exercise.isEmpty()) {
            m_choice.exercise = m_choice.usual;
        }
        begin({});
        if (!m_file.isAttached()) {
            return read();
        }
        m_session.take(sampleFor(marking().exercise));
        m_session.arrange();
        emit changed();
        emit teamsRead();
    });
}

void GradebookModel::chooseExercise(const ExerciseChoice& choice) {
    leaveMarking([this, choice] {
        // Changing only the libraries keeps the current marking.
        if (std::exchange(m_choice, choice).exercise != choice.exercise) {
            m_namedMarking.clear();
            begin(QString(path()));
        }
        m_file.clearProblem();
        read();
    });
}

void GradebookModel::leaveMarking(const TaskQueue::Finish& leave) {
    m_file.retrySaving();
    m_file.afterSaving([this, leave] {
        if (m_file.mayLeave()) {
            leave();
        }
        return TaskQueue::Work();
    });
}

void GradebookModel::begin(const QString& path) {
    m_session.stop();
    m_session = GradingSession(MarkingScheme(marking().exercise));
    ++m_readings;
    m_replacingExport.clear();
    m_offer.clear();
    m_history.clear();
    m_file.close(path);
    m_studentList.associateWithMarking({});
    m_session.setStudentList(m_studentList.list());
    emit changed();
    // The loaded exercise is probably the right one, so open its marking file without waiting.
    if ((m_choice.exercise.isEmpty() ? m_choice.usual : m_choice.exercise) ==
        marking().exercise->argument()) {
        m_file.attach(m_namedMarking);
    }
}

void GradebookModel::openMarking(const QString& path) {
    const auto use = [this, path](const LoadedMarking& read, const QString& exercise) {
        // With no class open, the marking says which exercise is meant.
        if (isSample() && !exercise.isEmpty() && exercise != marking().exercise->argument()) {
            m_choice = {exercise, m_choice.libraries};
            m_namedMarking = path;
            begin({});
            this->read();
        } else if (m_file.open(read)) {
            m_namedMarking = path;
            m_offer.clear();
            emit changed();
        }
    };
    m_file.retrySaving();
    m_file.afterSaving([=, this] {
        return [=, exercise = marking().exercise](const JobControl&) {
            return std::bind_front(use, LoadedMarking(path, exercise), exerciseOfMarking(path));
        };
    });
}

void GradebookModel::saveMarkingAs(const QString& path, const GradingSettings& settings) {
    setSettings(settings);
    m_file.saveAs(path, inputs());
    emit changed();
}

void GradebookModel::acceptOffer(const EarlierMarking& offer, const LoadedMarking& read) {
    const bool wasGraded = !marks().empty();
    if (offer.isRecovery && read.marking) {
        edit([other = *read.marking](MarkingScheme& edited) { edited.takeDecisionsOf(other); });
        m_file.afterSaving([this, copy = offer.path] {
            if (m_file.isRecoverable()) {
                QFile::remove(copy);
            }
            return TaskQueue::Work();
        });
    } else if (m_file.open(read)) {
        if (wasGraded) {
            grade(marking().settings);
        } else {
            m_file.save();
        }
    }
    emit changed();
}

void GradebookModel::edit(const MarkingFile::Edit& change) {
    MarkingScheme before = marking();
    const bool mustGradeAgain = m_session.edit(change);
    // Until the file is read the marking is blank, and undoing to that would erase the file.
    if (m_file.isAttached()) {
        m_history.record([this, other = std::move(before)]() mutable {
            const MarkingFile::Edit restore =
                [taken = std::exchange(other, marking())](MarkingScheme& edited) {
                    edited.takeDecisionsOf(taken);
                };
            saveEdit(restore, m_session.edit(restore));
        });
    }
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
    m_file.saveEdit(change);
    if (mustGradeAgain) {
        return grade(marking().settings);
    }
    emit changed();
}

std::function<QList<FileRole>()> GradebookModel::inputs() const {
    return
        [choice = m_choice, own = QList<FileRole>{{path(), tr("the download"), passedOver()},
                                                  {m_file.path(), tr("the marking file")},
                                                  {m_studentList.path(), tr("the class list")}}] {
            return inputsOf(choice) + own;
        };
}

void GradebookModel::setSettings(const GradingSettings& settings) {
    MarkingScheme chosen = marking();
    chosen.settings = settings;
    m_session.setMarking(chosen);
}

void GradebookModel::grade(const GradingSettings& settings) {
    m_session.stop();
    setSettings(settings);
    m_file.clearProblem();
    m_file.save();
    read(GradingSession::Goal::Marks);
}

void GradebookModel::stop() {
    m_session.stop();
    emit changed();
}

QString GradebookModel::gradeCommand(const GradingSettings& settings) const {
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

QStringList GradebookModel::arguments() const {
    if (isSample()) {
        throw inputError(tr("The sample class is not a file, so no command can name it. Open a "
                            "download first."));
    }
    if (!m_file.problem().isEmpty() || !m_file.isAttached()) {
        throw inputError(notice().isEmpty() ? tr("The class is still being read.") : notice());
    }
    return {QFileInfo(path()).absoluteFilePath(), "--marking",
            QFileInfo(m_file.path()).absoluteFilePath()};
}

bool GradebookModel::isBusy() const {
    return m_session.isBusy() || m_session.state() == GradingSession::State::Read;
}

QString GradebookModel::notice() const {
    const bool hasFailed = m_session.state() == GradingSession::State::Failed;
    return ((hasFailed ? m_session.failure() : QString()) + ' ' + m_file.problem()).trimmed();
}

QStringList GradebookModel::warnings() const {
    QStringList all = m_session.warnings();
    if (!m_file.whyLeftOut().isEmpty()) {
        all.prepend(m_file.whyLeftOut());
    }
    return all;
}

QString GradebookModel::title() const {
    if (isSample()) {
        return tr("Sample class");
    }
    const QString name = QFileInfo(QDir::cleanPath(path())).fileName();
    return name.size() > 24 ? "…" + name.right(23) : name;
}

QString GradebookModel::studentListProblem() const {
    return m_studentList.problem().isEmpty() ? m_session.studentListProblem()
                                             : m_studentList.problem();
}

void GradebookModel::read(GradingSession::Goal goal) {
    ++m_readings;
    m_session.read(
        [path = path(), choice = m_choice,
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
        } else if (m_session.state() == Graded && m_session.hasUnsavedFingerprints() &&
                   m_file.problem().isEmpty()) {
            m_file.save();
        }
        emit changed();
    }
    if (!m_session.isBusy()) {
        m_pollTimer.stop();
    }
}

bool GradebookModel::hasMarkingForFound() const {
    const Exercise& found = *m_session.found().exercise;
    return m_file.isAttached() && found.argument() == marking().exercise->argument() &&
           found.stamp == marking().exercise->stamp;
}

void GradebookModel::finishReading() {
    m_choice.exercise = m_session.found().exercise->argument();
    if (hasMarkingForFound()) {
        return arrange();
    }
    m_file.afterSaving([this, readings = m_readings] {
        if (readings == m_readings && !hasMarkingForFound()) {
            changeExercise();
        }
        m_file.tasks().then([this, readings] {
            if (readings == m_readings) {
                arrange();
            }
        });
        return TaskQueue::Work();
    });
}

void GradebookModel::changeExercise() {
    MarkingScheme fresh(m_session.found().exercise);
    if (fresh.exercise->argument() == marking().exercise->argument()) {
        fresh.settings = marking().settings;
    }
    m_session.setMarking(fresh);
    m_history.clear();
    m_file.close(QString(path()));
    emit changed();
    m_file.attach(m_namedMarking);
}

void GradebookModel::arrange() {
    GradingSettings confined = marking().settings;
    confined.confinement = m_sandbox.get();
    setSettings(confined);
    m_session.arrange();
    m_pollTimer.start();
    emit teamsRead();
    emit changed();
    m_offer.search(!m_namedMarking.isEmpty());
}

} // namespace playbench
