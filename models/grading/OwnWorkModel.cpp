#include "models/grading/OwnWorkModel.h"

#include "models/engine/grading/Download.h"
#include "models/engine/grading/Grader.h"
#include "models/engine/text/Wording.h"

#include <QFileInfo>

namespace playbench {

OwnWorkModel::OwnWorkModel(std::shared_ptr<const Exercise> exercise, SandboxChoice sandbox)
    : m_sandbox(std::move(sandbox)), m_marking(std::move(exercise)) {
    connect(&m_watcher, &FileWatcher::saved, this, &OwnWorkModel::start);
    connect(&m_job, &JobWatcher::polled, this, &OwnWorkModel::poll);
}

void OwnWorkModel::open(const QString& path) {
    m_path = path;
    m_marks.reset();
    m_failure.clear();
    stop();
}

void OwnWorkModel::check(const GradingSettings& settings) {
    m_marking.settings = settings;
    m_watcher.watch({m_path});
    start();
}

void OwnWorkModel::stop() {
    m_job.reset();
    m_warming.reset();
    m_compiler.reset();
    m_watcher.watch({});
    emit changed();
}

void OwnWorkModel::start() {
    m_marking.settings.confinement = m_sandbox.get();
    m_compiler = m_compiler ? m_compiler : std::make_shared<JavaCompiler>();
    m_job.reset(startTask<std::optional<Marks>>(
        [path = m_path, marking = m_marking, compiler = m_compiler](const JobControl& control) {
            const Submission work = readOwnWork(path, *marking.exercise);
            // A file that was chosen counts, even if an older copy lies beside it.
            MarkingScheme chosen = marking;
            chosen.teams[work.team].use = {QFileInfo(path).fileName()};
            return Marks(work, assess(work, chosen, *compiler, control), marking);
        }));
    emit changed();
}

void OwnWorkModel::poll() {
    if (m_job.hasEnded()) {
        m_marks = m_job->snapshot();
        m_failure = m_job->failure() ? messageOf(m_job->failure()) : QString();
        // A result from the cache has not started javac, which the next save will need.
        if (!m_warming && m_marks) {
            m_warming = startTask<bool>(
                [compiler = m_compiler, confinement = m_sandbox.get()](const JobControl& control) {
                    compiler->warmUp(confinement, control);
                    return true;
                });
        }
        emit changed();
    }
}

} // namespace playbench
