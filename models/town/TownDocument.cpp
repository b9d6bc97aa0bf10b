#include "models/town/TownDocument.h"

#include "models/engine/text/Wording.h"
#include "models/engine/town/HistoryWriter.h"
#include "models/engine/town/Roster.h"
#include "models/engine/town/TownFile.h"
#include "rules/text/Text.h"

#include <QFileInfo>

namespace playbench {
namespace {

/// A script that fails becomes one of the run's faults.
RecordedRun startOpenedTown(std::shared_ptr<const Town> town, Seed seed,
                            const JobControl& control) {
    return RecordedRun::start(std::move(town), seed, control,
                              [](const Preference&) { return true; });
}

/// Only a script that was at fault already may fail, so an edit can never break a working town.
RecordedRun startEditedTown(std::shared_ptr<const Town> town, const RecordedRun& before,
                            const JobControl& control) {
    return RecordedRun::start(
        std::move(town), before.simulation().seed(), control, [&](const Preference& preference) {
            return std::ranges::any_of(before.faults(), [&](const ScriptFault& fault) {
                return fault.name == preference.name && fault.script == preference.script;
            });
        });
}

TownSettings settingsOf(const RecordedRun& run) {
    if (!run.faults().empty()) {
        throw InputError("This town cannot be played. Fix its script first, under Edit.");
    }
    return TownSettings{.seed = run.simulation().seed()}.withOwnTown(run.simulation().verdicts());
}

RecordedRun playRun(const TownSettings& settings, const JobControl& control) {
    RecordedRun run(setUpTown(settings, control));
    run.goTo(settings.rounds, heartbeatOf(control));
    return run;
}

} // namespace

TownDocument::TownDocument(TownModel* town, const TownSettings& settings)
    : m_town(town), m_version{0, settings} {}

QString TownDocument::command() const {
    const Simulation& now = m_town->simulation();
    TownSettings run = generatedFrom().value_or(settings());
    run.rounds = now.counts().rounds;
    QString command = commandFor(run);
    if (now.moment().step > 0) {
        throw InputError("The command plays whole rounds. Finish this one with Next round first.");
    }
    return command;
}

void TownDocument::generate(const TownSettings& settings) {
    begin([settings](const RecordedRun&, const JobControl& control) {
        return Opened{playRun(settings, control), {tr("Generated")}, settings};
    });
}

void TownDocument::open(const QString& path) {
    load(path, {QFileInfo(path).fileName(), {}, path, QFileInfo(path).absoluteFilePath()});
}

void TownDocument::openSample(const SampleTown& sample) {
    load(sample.path, {sample.title, sample.lesson});
}

void TownDocument::openCase(const QStringList& verdicts) {
    begin([verdicts](const RecordedRun& now, const JobControl& control) {
        TownDraft draft(Town(), {});
        for (const QString& verdict : verdicts.mid(0, 2)) {
            if (!QStringList{"Better", "Worse", "Equal", "Incomparable"}.contains(verdict)) {
                throw InputError("That case cannot be shown.");
            }
            const PreferenceId always = draft.keepPreference(
                scriptedPreference(("always-" + verdict.toLower()).toStdString(),
                                   ("(offered, held) => \"" + verdict + '"').toStdString()));
            draft.kids.push_back({draft.kids.empty() ? "Ann" : "Bob",
                                  makeOrangeBasket(draft.kids.empty() ? 3 : 8), always});
        }
        if (draft.kids.size() == 1) {
            draft.houses.push_back({usualName({TownRole::House, 0}), makeOrangeBasket(8)});
        }
        return Opened{startOpenedTown(std::make_shared<Town>(draft.build()),
                                      now.simulation().seed(), control),
                      {tr("The failing case")}};
    });
}

void TownDocument::load(const QString& path, const Source& source) {
    begin([path, source](const RecordedRun& now, const JobControl& control) {
        const TownFile file = readTownFile(path, now.town().scripts(), heartbeatOf(control));
        Source loaded = source;
        if (!file.isRoster) {
            loaded.note = qString(file.note);
        } else {
            loaded.path.clear(); // saving must never write JSON over a roster
            if (file.town->preferenceIdLimit() > builtInPreferences().size()) {
                loaded.file.clear(); // it names scripts that only this window has
            }
        }
        return Opened{
            startOpenedTown(file.town, file.seed.value_or(now.simulation().seed()), control),
            loaded, std::nullopt, path, file.isRoster};
    });
}

void TownDocument::begin(const std::function<Opened(const RecordedRun&, const JobControl&)>& make) {
    m_town->tasks()->add([=, this] {
        return [=, this, now = m_town->run()](const JobControl& control) {
            return [this, opened = std::make_shared<Opened>(make(*now, control))] {
                m_source = opened->source;
                m_version = {++m_lastVersion, opened->generatedFrom};
                m_savedVersion = m_version.number;
                m_rosters = opened->isRoster ? QList<FileRole>{{opened->readFrom, "the roster"}}
                                             : QList<FileRole>();
                m_past.clear();
                m_future.clear();
                emit used(opened->readFrom);
                m_town->adopt(std::make_shared<RecordedRun>(std::move(opened->run)));
                emit changed();
            };
        };
    });
}

void TownDocument::edit(Edit edit) {
    const auto played = std::make_shared<std::shared_ptr<const Verdicts>>();
    const auto make = [played, edit = std::move(edit)](const RecordedRun& now, const Version&,
                                                       const JobControl& control) {
        TownDraft draft(now.town(), now.simulation().holdings());
        if (now.simulation().moment() != TownMoment{}) {
            *played = setUpTown(std::make_shared<Town>(draft.build()), 0, control).verdicts();
        }
        edit(draft);
        return startEditedTown(std::make_shared<Town>(draft.build()), now, control);
    };
    revise(make, [played](Version& next) {
        next.beforeChanges = *played ? *played : next.beforeChanges;
    });
}

void TownDocument::keepScript(const Preference& script,
                              const std::function<bool(PreferenceId)>& replaces) {
    edit([script, replaces](TownDraft& draft) {
        const PreferenceId kept = draft.keepPreference(script);
        for (TownDraft::Row& kid : draft.kids) {
            kid.preference = replaces(kid.preference) ? kept : kid.preference;
        }
    });
}

void TownDocument::importRoster(const QString& path) {
    const auto read = [path](const RecordedRun& now, const Version&, const JobControl& control) {
        return startEditedTown(readTownFile(path, now.town().scripts(), heartbeatOf(control)).town,
                               now, control);
    };
    revise(read, [this, path](Version& next) {
        next.roster = QFileInfo(path).fileName();
        m_rosters.append({path, "the roster"});
    });
}

void TownDocument::restart(const std::function<void(TownSettings&)>& change) {
    const auto run = std::make_shared<TownSettings>();
    const auto make = [=](const RecordedRun& now, const Version& version,
                          const JobControl& control) {
        *run = version.generatedFrom.value_or(settingsOf(now));
        run->rounds = 0;
        change(*run);
        return playRun(*run, control);
    };
    revise(make, [this, run](Version& next) {
        // A generated town, or a sample with another seed, leaves nothing worth saving.
        const bool isSameTown = run->own == m_town->simulation().verdicts() && run->mix.empty();
        if (!run->own) {
            next = {m_version.number, *run};
        } else if (isSameTown && path().isEmpty()) {
            next.number = m_version.number;
        }
    });
}

TownSettings TownDocument::settings() const {
    TownSettings own = settingsOf(*m_town->run());
    own.file = isModified() ? QString() : m_source.file;
    return own;
}

void TownDocument::revise(Revise make, const std::function<void(Version&)>& describe) {
    m_town->setRunning(false);
    m_town->tasks()->add([=, this, make = std::move(make), token = m_editToken] {
        return [=, this, now = m_town->run(), version = m_version,
                held = token](const JobControl& control) {
            const auto run = std::make_shared<RecordedRun>(make(*now, version, control));
            return [=, this] {
                m_past.push_back({now, m_version});
                m_future.clear();
                forgetOldest();
                Version next{++m_lastVersion, std::nullopt, beforeChanges(), m_version.roster};
                if (!next.beforeChanges && now->faults().empty() &&
                    run->simulation().verdicts() != now->simulation().verdicts()) {
                    next.beforeChanges = now->simulation().verdicts();
                }
                describe(next);
                m_version = next;
                m_town->adopt(run);
                emit changed();
            };
        };
    });
}

void TownDocument::forgetOldest() {
    constexpr std::size_t mostSteps = 200;
    constexpr std::size_t mostBytes = std::size_t{256} << 20;
    std::size_t bytes = 0;
    for (const Snapshot& snapshot : m_past) {
        bytes += snapshot.run->bytes();
    }
    while (m_past.size() > mostSteps || (bytes > mostBytes && m_past.size() > 1)) {
        bytes -= m_past.front().run->bytes();
        m_past.pop_front();
    }
}

void TownDocument::travel(std::deque<Snapshot>& from, std::deque<Snapshot>& to) {
    TaskQueue::Finish finish = [this, &from, &to] {
        if (!from.empty()) {
            const Snapshot next = from.back();
            from.pop_back();
            to.push_back({m_town->run(), m_version});
            m_version = next.version;
            m_town->adopt(next.run);
            emit changed();
        }
    };
    // There is no work to do, but it must wait for the edits that came before it.
    m_town->tasks()->add([finish] { return [finish](const JobControl&) { return finish; }; });
}

void TownDocument::finishWriting() {
    if (m_writeToken.use_count() > 1) {
        m_town->setRunning(false);
        m_town->tasks()->waitUntilDone();
    }
}

void TownDocument::addWrite(const TaskQueue::Start& start, TaskQueue::OnStop onStop) {
    m_town->tasks()->add(
        [start, token = m_writeToken] {
            return [work = start(), token](const JobControl& control) { return work(control); };
        },
        onStop);
}

void TownDocument::save(const QString& path) {
    addWrite([=, this, toOwnFile = path == this->path()] {
        const TownFile content{m_town->sharedTown(), m_town->simulation().seed(),
                               note().toStdString()};
        return [=, this, isOwnFile = path == this->path(), rosters = m_rosters](const JobControl&) {
            // Another town may have been opened while this task waited.
            if (toOwnFile && !isOwnFile) {
                throw InputError("'" + path.toStdString() +
                                 "' is no longer this town's file, so it was not changed.");
            }
            refuseOverwriting({{path, "the town"}}, isOwnFile ? QList<FileRole>() : rosters);
            OutputFile file(path);
            writeTownFile(file, content);
            file.commit();
            return [=, this] {
                m_source = {QFileInfo(path).fileName(), note(), path,
                            QFileInfo(path).absoluteFilePath()};
                m_version.generatedFrom.reset();
                m_savedVersion = m_version.number;
                emit used(path);
                emit changed();
                emit wrote(path);
            };
        };
    });
}

void TownDocument::addExport(
    const FileRole& target, TaskQueue::OnStop onStop,
    const std::function<void(OutputFile&, const Simulation&, const Heartbeat&)>& write) {
    const auto start = [=, this] {
        const QList<FileRole> inputs =
            QList<FileRole>{{m_source.file, "the town's file"}} + m_rosters;
        return [=, this, now = m_town->run()](const JobControl& control) {
            refuseOverwriting({target}, inputs);
            OutputFile file(target.path);
            write(file, now->simulation(), heartbeatOf(control));
            file.commit();
            return [=, this] { emit wrote(target.path); };
        };
    };
    addWrite(start, onStop);
}

void TownDocument::exportRoster(const QString& path) {
    addExport({path, "the holdings"}, TaskQueue::OnStop::Keep,
              [](OutputFile& file, const Simulation& now, const Heartbeat&) {
                  writeRoster(file, now.town(), now.holdings());
              });
}

void TownDocument::exportHistory(const QString& path) {
    // This plays the whole run again, so Stop must be able to end it.
    addExport({path, "the history"}, TaskQueue::OnStop::KeepIfWaiting,
              [](OutputFile& file, const Simulation& now, const Heartbeat& heartbeat) {
                  Simulation again = now.fromStart();
                  HistoryWriter(file, again).playTo(again, now.counts().rounds, heartbeat);
              });
}

} // namespace playbench
