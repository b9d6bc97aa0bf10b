#include "models/grading/OwnWorkModel.h"

#include "models/engine/exercises/nim/TowerNimExercise.h"
#include "models/engine/grading/marks/Grader.h"
#include "models/engine/text/Wording.h"

#include <QDir>

namespace playbench {
namespace {

QString exerciseOfWork(const QString& path, const QString& usual) {
    const QString byName = recogniseExercise({QFileInfo(path).fileName()}, usual);
    return byName.isEmpty()
               ? recogniseExercise(readOwnWork(path, *towerNimExercise()).packed.keys(), usual)
               : byName;
}

/// The folder that holds the nearest src folder above a file; or else the file itself.
QString projectOf(const QString& path) {
    const QString file = QFileInfo(path).absoluteFilePath();
    return file.contains("/src/") ? file.left(file.lastIndexOf("/src/")) : path;
}

} // namespace

OwnWorkModel::OwnWorkModel() : m_marking(towerNimExercise()) {
    connect(&m_watcher, &FileWatcher::saved, this, &OwnWorkModel::start);
    connect(&m_job, &JobWatcher::polled, this, &OwnWorkModel::poll);
    connect(&m_loading, &JobWatcher::polled, this, [this] {
        if (!m_loading.hasEnded()) {
            return;
        }
        if (m_loading->failure()) {
            noteFailure(m_loading->failure());
            return stop();
        }
        m_marking.emplace(m_loading->snapshot());
        start();
    });
}

void OwnWorkModel::open(const QString& path) {
    QString exercise = exerciseOfWork(path, m_choice.exercise);
    m_path = path;
    // A provided class or a test stands for the project that it is in.
    if (exercise.isEmpty() && path.endsWith(".java")) {
        exercise = exerciseOfWork(projectOf(path), m_choice.exercise);
        m_path = exercise.isEmpty() ? path : projectOf(path);
    }
    m_marks.reset();
    m_failure = m_marking ? QString() : m_failure;
    stop();
    if (!exercise.isEmpty() && exercise != m_choice.exercise) {
        chooseExercise({exercise, m_choice.libraries});
    }
}

void OwnWorkModel::chooseExercise(const ExerciseChoice& choice) {
    m_choice = choice;
    m_marks.reset();
    m_marking.reset();
    stop();
    load();
}

void OwnWorkModel::check(const QMap<QString, std::uint64_t>& parameters) {
    m_parameters = parameters;
    m_checksOnSave = true;
    m_watcher.watch({m_path});
    m_marking || m_loading.isWatching() ? start() : load();
}

void OwnWorkModel::allowUnconfined() {
    m_confinement = Confinement::Unconfined;
    m_whyNoSandbox.clear();
}

void OwnWorkModel::stop() {
    m_checksOnSave = false;
    m_job.reset();
    m_warming.reset();
    m_compiler.reset();
    m_watcher.watch({});
    emit changed();
}

void OwnWorkModel::load() {
    m_failure.clear();
    m_loading.reset(startTask<std::shared_ptr<const Exercise>>(
        [choice = m_choice, confinement = m_confinement](const JobControl& control) {
            return loadExercise(choice, confinement, control);
        }));
    emit changed();
}

void OwnWorkModel::start() {
    if (!m_marking || !m_checksOnSave) {
        emit changed();
        return;
    }
    for (const auto& [key, value] : m_marking->settings.parameters.asKeyValueRange()) {
        value = m_parameters.value(key, value);
    }
    m_marking->settings.confinement = m_confinement;
    m_compiler =
        m_compiler ? m_compiler : std::make_shared<JavaCompiler>(m_marking->exercise->libraries);
    m_job.reset(startTask<std::optional<Marks>>(
        [path = m_path, marking = *m_marking, compiler = m_compiler](const JobControl& control) {
            const Submission work = readOwnWork(path, *marking.exercise);
            // A file that was chosen counts, even if an older copy lies beside it.
            MarkingScheme chosen = marking;
            chosen.teams[work.team].use = {QFileInfo(path).fileName()};
            return Marks(work, assess(work, chosen, *compiler, control), marking);
        }));
    emit changed();
}

void OwnWorkModel::noteFailure(const std::exception_ptr& failure) {
    try {
        std::rethrow_exception(failure);
    } catch (const NoSandbox& missing) {
        m_whyNoSandbox = missing.cause();
        stop();
    } catch (...) {
        m_failure = messageOf(failure);
    }
}

void OwnWorkModel::poll() {
    if (m_job.hasEnded()) {
        m_marks = m_job->snapshot();
        m_failure.clear();
        if (m_job->failure()) {
            noteFailure(m_job->failure());
        }
        // A result from the cache has not started javac, which the next save will need.
        if (!m_warming && m_marks) {
            m_warming = startTask<bool>(
                [compiler = m_compiler, confinement = m_confinement](const JobControl& control) {
                    compiler->warmUp(confinement, control);
                    return true;
                });
        }
        emit changed();
    }
}

} // namespace playbench
