#include "models/nim/OwnWorkModel.h"

#include "models/grading/Download.h"
#include "models/grading/Grader.h"
#include "models/nim/WindowRules.h"
#include "models/runs/Wording.h"

namespace playbench {

OwnWorkModel::OwnWorkModel(QObject* parent) : QObject(parent) {
    m_marking.settings.piles = 5;
    m_marking.settings.maxSize = 9;
    m_marking.settings.seed = drawSeed();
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
    m_watcher.watch({});
    emit changed();
}

void OwnWorkModel::start() {
    m_marking.settings.programs = windowRules();
    m_job.reset(startTask<std::optional<Marks>>(
        [path = m_path, marking = m_marking](const Control& control) {
            const Submission work = readOwnWork(path);
            return Marks(work, assess(work, {}, marking.settings, control), marking);
        }));
    emit changed();
}

void OwnWorkModel::poll() {
    if (m_job.hasEnded()) {
        m_marks = m_job->snapshot();
        m_failure = m_job->failure() ? messageOf(m_job->failure()) : QString();
        emit changed();
    }
}

} // namespace playbench
