#include "models/grading/MarkingFile.h"

#include "models/engine/grading/marks/MarkingJson.h"
#include "models/engine/text/RulesText.h"
#include "models/grading/KnownMarkings.h"

#include <QDir>

namespace playbench {

MarkingFile::MarkingFile(GradingSession& session) : m_session(session) {
    connect(&m_watcher, &FileWatcher::saved, this, &MarkingFile::reloadIfChanged);
    connect(&m_tasks, &TaskQueue::failed, this, [this](const QString& message) {
        m_problem = message;
        emit changed();
    });
}

void MarkingFile::save() {
    if (std::exchange(m_isSaveWaiting, true)) {
        return;
    }
    m_tasks.add(
        [this] {
            m_isSaveWaiting = false;
            const bool needsFile = m_isAttached && !m_download.isEmpty();
            return needsFile || !path().isEmpty() ? saving(&MarkingOnDisk::save)
                                                  : TaskQueue::Work();
        },
        TaskQueue::OnStop::Keep);
}

void MarkingFile::saveAs(const QString& newPath, const std::function<QList<FileRole>()>& inputs) {
    const auto write = [newPath, inputs](MarkingOnDisk& file, const MarkingScheme& marking) {
        if (!isMarkingFile(newPath) && newPath != file.path) {
            refuseOverwriting({{newPath, tr("the marking file")}}, inputs());
        }
        file.saveAs(newPath, marking);
    };
    ++m_waitingSaveAs;
    m_tasks.add(
        [this, write] {
            --m_waitingSaveAs;
            return saving(write, [this] { emit savedAs(); });
        },
        TaskQueue::OnStop::Keep);
}

TaskQueue::Work MarkingFile::saving(const Write& write, const TaskQueue::Finish& onSuccess) {
    m_session.forgetUnsavedFingerprints();
    return [this, write, onSuccess, before = m_file, download = m_download,
            marking = m_session.marking(),
            edits = m_unsaved.size()](const JobControl&) -> TaskQueue::Finish {
        const QString exercise = marking.exercise->argument();
        MarkingOnDisk file = before;
        try {
            write(file, marking);
        } catch (const std::exception& error) {
            const bool isCopied =
                edits > 0 && !download.isEmpty() &&
                file.writeRecoveryCopy(newRecoveryPath(download, exercise), marking);
            return [=, this, problem = messageOf(error)] {
                m_file = file;
                m_editsInCopy = isCopied ? edits : m_editsInCopy;
                m_problem = path().isEmpty() ? (problem + ' ' + m_whyLeftOut).trimmed() : problem;
                emit changed();
            };
        }
        if (!download.isEmpty()) {
            rememberMarking(download, exercise, file.path);
        }
        return [=, this] {
            // Later edits were made during the write, and wait for the next one.
            m_unsaved.erase(m_unsaved.begin(),
                            m_unsaved.begin() + static_cast<std::ptrdiff_t>(edits));
            m_editsInCopy = 0;
            const bool hadProblem = !std::exchange(m_problem, {}).isEmpty();
            follow(file);
            onSuccess();
            if (hadProblem) {
                emit changed();
            }
        };
    };
}

void MarkingFile::saveEdit(Edit edit) {
    m_unsaved.push_back(std::move(edit));
    save();
}

void MarkingFile::retrySaving() {
    if (hasUnsavedEdits()) {
        save();
    }
}

bool MarkingFile::hasUnsavedEdits() const {
    return !m_unsaved.empty() && m_isAttached && !m_download.isEmpty();
}

void MarkingFile::afterSaving(const TaskQueue::Start& start) {
    m_tasks.add([this, start]() -> TaskQueue::Work {
        if (hasWaitingSave()) {
            afterSaving(start);
            return {};
        }
        const TaskQueue::Work work = start();
        if (!work) {
            return {};
        }
        return [this, start, work](const JobControl& control) {
            return [this, start, finish = work(control)] {
                if (hasWaitingSave()) {
                    afterSaving(start);
                } else {
                    finish();
                }
            };
        };
    });
}

bool MarkingFile::mayLeave() {
    if (!hasUnsavedEdits() || isRecoverable()) {
        return true;
    }
    m_problem = tr("This class stays open, because its decisions would be lost. %1").arg(m_problem);
    emit changed();
    return false;
}

void MarkingFile::close(const QString& download) {
    m_download = download;
    m_isAttached = false;
    ++m_closings;
    m_problem.clear();
    m_whyLeftOut.clear();
    forgetEdits();
    follow({});
}

void MarkingFile::attach(const QString& namedPath) {
    if (m_download.isEmpty() && namedPath.isEmpty()) {
        m_isAttached = true; // The sample class has no file.
        return;
    }
    const auto start = [this, namedPath, closings = m_closings]() -> TaskQueue::Work {
        if (m_isAttached || closings != m_closings) {
            return {};
        }
        return [this, namedPath, download = m_download,
                exercise = m_session.marking().exercise](const JobControl&) {
            const QString path =
                namedPath.isEmpty() ? markingPathFor(download, exercise->argument()) : namedPath;
            const bool exists = QFileInfo::exists(path);
            if (!exists) {
                QFileInfo(path).dir().mkpath("."); // Only a folder that exists can be watched.
            }
            return [this, exists, read = LoadedMarking(path, exercise)] {
                m_isAttached = true;
                if (!exists) {
                    follow({read.file.path});
                    if (hasSavedMarking(m_download, m_session.marking().exercise->argument())) {
                        m_whyLeftOut = tr("Your earlier decisions are left out, because '%1' is "
                                          "gone. If you moved it, drop it on this window.")
                                           .arg(read.file.path);
                        emit changed();
                    }
                } else if (!take(read)) {
                    m_whyLeftOut = tr("Your earlier decisions are left out. %1").arg(m_problem);
                }
                retrySaving();
            };
        };
    };
    m_tasks.add(start, TaskQueue::OnStop::Keep); // An edit may be waiting for the file.
}

bool MarkingFile::open(const LoadedMarking& read) {
    if (read.file.path != path()) {
        if (!mayLeave()) {
            return false;
        }
        if (read.marking) {
            forgetEdits(); // They were meant for the other file.
            m_isAttached = true;
        }
    }
    return take(read);
}

bool MarkingFile::take(const LoadedMarking& read) {
    m_problem = read.problem;
    try {
        if (std::optional<MarkingScheme> marking = read.marking) {
            for (const Edit& edit : m_unsaved) {
                edit(*marking);
            }
            m_session.setMarking(std::move(*marking));
        }
    } catch (const std::exception& error) {
        m_problem = messageOf(error);
    }
    const bool isTaken = m_problem.isEmpty();
    if (isTaken) {
        m_whyLeftOut.clear();
        follow({read.file.path, read.file.bytes, recoveryPath()});
        if (!m_unsaved.empty()) {
            save();
        }
        emit loaded();
    }
    emit changed();
    return isTaken;
}

void MarkingFile::follow(const MarkingOnDisk& file) {
    if (std::exchange(m_file, file).path == file.path) {
        return;
    }
    m_watcher.watch({path()});
    if (!m_download.isEmpty() && !path().isEmpty()) {
        emit pathChanged(path());
    }
    reloadIfChanged(); // It may have been edited before the watch began.
}

void MarkingFile::reloadIfChanged() {
    m_tasks.add([this]() -> TaskQueue::Work {
        if (path().isEmpty()) {
            return {};
        }
        return [this, file = m_file,
                exercise = m_session.marking().exercise](const JobControl&) -> TaskQueue::Finish {
            if (!file.hasChanged()) {
                return [] {};
            }
            return [this, read = LoadedMarking(file.path, exercise)] { take(read); };
        };
    });
}

void MarkingFile::forgetEdits() {
    m_unsaved.clear();
    m_file.recoveryPath.clear();
    m_editsInCopy = 0;
}

} // namespace playbench
