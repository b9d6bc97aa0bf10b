#include "models/town/TownDocument.h"

#include "models/engine/text/RulesText.h"
#include "models/engine/town/HistoryWriter.h"
#include "models/engine/town/Roster.h"
#include "models/engine/town/TownFile.h"

namespace playbench {
namespace {

TownModel::Run startTown(std::shared_ptr<const Town> town, Seed seed, const JobControl& control,
                         const ScriptFaults* allowed = nullptr) {
    return std::make_shared<RecordedRun>(
        RecordedRun::start(std::move(town), seed, control, allowed));
}

TownSettings settingsOf(const RecordedRun& run) {
    if (!run.faults().empty()) {
        throw InputError("This town cannot be played. Fix its script first, under Edit.");
    }
    return TownSettings{.seed = run.simulation().seed()}.withOwnTown(run.simulation().verdicts());
}

TownModel::Run playRun(const TownSettings& settings, const JobControl& control) {
    const auto run = std::make_shared<RecordedRun>(setUpTown(settings, control));
    run->goTo(settings.rounds, heartbeatOf(control));
    return run;
}

} // namespace

TownDocument::TownDocument(TownModel* town, const TownSettings& settings)
    : m_town(town), m_version{nullptr, settings} {}

QString TownDocument::command() const {
    const Simulation& now = m_town->simulation();
    if (now.moment().step > 0) {
        throw InputError("The command plays whole rounds. Finish this one with Next round first.");
    }
    TownSettings run = generatedFrom().value_or(settings());
    run.rounds = now.counts().rounds;
    return commandFor(run);
}

void TownDocument::generate(const TownSettings& settings) {
    begin({tr("Generated")}, [settings](const RecordedRun&, Source&, const JobControl& control) {
        return Version{playRun(settings, control), settings};
    });
}

void TownDocument::open(const QString& path) {
    load(path, {QFileInfo(path).fileName(), {}, path, QFileInfo(path).absoluteFilePath()});
}

void TownDocument::openSample(const SampleTown& sample) {
    load(sample.path, {sample.title});
}

void TownDocument::openCase(const QStringList& verdicts) {
    begin({tr("The failing case")},
          [verdicts](const RecordedRun& now, Source&, const JobControl& control) {
              TownDraft draft(Town(), {});
              for (const QString& verdict : verdicts.mid(0, 2)) {
                  if (!QStringList{"Better", "Worse", "Equal", "Incomparable"}.contains(verdict)) {
                      throw InputError("That case cannot be shown.");
                  }
                  const PreferenceId always = draft.addOrReplacePreference(
                      scriptedPreference(("always-" + verdict.toLower()).toStdString(),
                                         ("(offered, held) => \"" + verdict + '"').toStdString()));
                  draft.kids.push_back({draft.kids.empty() ? "Ann" : "Bob",
                                        makeOrangeBasket(draft.kids.empty() ? 3 : 8), always});
              }
              if (draft.kids.size() == 1) {
                  draft.houses.push_back({usualName({TownRole::House, 0}), makeOrangeBasket(8)});
              }
              return Version{startTown(std::make_shared<Town>(draft.build()),
                                       now.simulation().seed(), control)};
          });
}

void TownDocument::load(const QString& path, const Source& source) {
    begin(source, [path](const RecordedRun& now, Source& loaded, const JobControl& control) {
        const TownFile file = readTownFile(path, now.town().scripts(), heartbeatOf(control));
        if (file.isRoster) {
            loaded.path.clear(); // saving must never write JSON over a roster
            loaded.rosters = {{path, "the roster"}};
        } else {
            loaded.note = qString(file.note);
        }
        return Version{startTown(file.town, file.seed.value_or(now.simulation().seed()), control)};
    });
}

void TownDocument::begin(const Source& source, const Open& open) {
    m_town->tasks()->add([=, this] {
        return [=, this, now = m_town->run(), number = ++m_lastVersion](const JobControl& control) {
            Source opened = source;
            Version first = open(*now, opened, control);
            first.number = number;
            return [=, this] {
                m_source = opened;
                m_savedVersion = number;
                m_history.clear();
                exchange(first);
                emit changed();
            };
        };
    });
}

void TownDocument::edit(Edit edit) {
    revise([edit = std::move(edit)](const Version& now, Version& next, const JobControl& control) {
        const Simulation& played = now.run->simulation();
        TownDraft draft(played.town(), played.holdings());
        if (played.moment() != TownMoment{}) {
            next.beforeChanges =
                setUpTown(std::make_shared<Town>(draft.build()), 0, control).verdicts();
        }
        edit(draft);
        next.run = startTown(std::make_shared<Town>(draft.build()), played.seed(), control,
                             &now.run->faults());
    });
}

void TownDocument::importRoster(const QString& path) {
    revise([path](const Version& now, Version& next, const JobControl& control) {
        const TownFile file = readTownFile(path, now.run->town().scripts(), heartbeatOf(control));
        next.run = startTown(file.town, now.run->simulation().seed(), control, &now.run->faults());
        next.roster = path;
    });
}

void TownDocument::restart(const std::function<void(TownSettings&)>& change) {
    revise([change, hasFile = !path().isEmpty()](const Version& now, Version& next,
                                                 const JobControl& control) {
        TownSettings settings = now.generatedFrom.value_or(settingsOf(*now.run));
        settings.rounds = 0;
        change(settings);
        next.run = playRun(settings, control);
        // A generated town, or a sample with another seed, leaves nothing worth saving.
        if (!settings.own) {
            next = {next.run, settings, now.number};
        } else if (settings.own == now.run->simulation().verdicts() && settings.mix.empty() &&
                   !hasFile) {
            next.number = now.number;
        }
    });
}

TownSettings TownDocument::settings() const {
    TownSettings own = settingsOf(*m_town->run());
    // A roster may name scripts that only this window has.
    const bool borrowsScripts =
        path().isEmpty() && m_town->town().preferenceIdLimit() > builtInPreferences().size();
    own.file = isModified() || borrowsScripts ? QString() : m_source.file;
    return own;
}

void TownDocument::revise(const Revise& change) {
    m_town->setRunning(false);
    m_town->tasks()->add([this, change, token = m_editToken] {
        Version now = m_version;
        now.run = m_town->run();
        return [=, this, number = ++m_lastVersion, held = token](const JobControl& control) {
            Version next{now.run, std::nullopt, number, now.beforeChanges, now.roster};
            change(now, next, control);
            const auto& before = now.run->simulation().verdicts();
            if (!next.beforeChanges && !next.generatedFrom && now.run->faults().empty() &&
                next.run->simulation().verdicts() != before) {
                next.beforeChanges = before;
            }
            return [=, this] {
                if (next.roster != now.roster) {
                    m_source.rosters.append({next.roster, "the roster"});
                }
                m_history.record(
                    [this, other = exchange(next)]() mutable { other = exchange(other); },
                    now.run->bytes());
                emit changed();
            };
        };
    });
}

TownDocument::Version TownDocument::exchange(const Version& next) {
    Version old = std::exchange(m_version, next);
    old.run = m_town->run();
    m_town->setRun(std::exchange(m_version.run, nullptr));
    return old;
}

void TownDocument::step(void (UndoHistory::*move)()) {
    m_town->tasks()->then([=, this] {
        (m_history.*move)();
        emit changed();
    });
}

void TownDocument::save(const QString& path) {
    const auto start = [=, this, toOwnFile = path == this->path()] {
        const TownFile content{m_town->sharedTown(), m_town->simulation().seed(),
                               note().toStdString()};
        return [=, this, source = m_source](const JobControl&) {
            // Another town may have been opened while this task waited.
            if (toOwnFile && path != source.path) {
                throw inputError("'" + path +
                                 "' is no longer this town's file, so it was not changed.");
            }
            refuseOverwriting({{path, "the town"}},
                              path == source.path ? QList<FileRole>() : source.rosters);
            OutputFile file(path);
            writeTownFile(file, content);
            file.commit();
            return [=, this] {
                m_source = {QFileInfo(path).fileName(), note(), path,
                            QFileInfo(path).absoluteFilePath(), source.rosters};
                m_version.generatedFrom.reset();
                m_savedVersion = m_version.number;
                emit changed();
                emit wrote(path);
            };
        };
    };
    m_town->tasks()->add(start, TaskQueue::OnStop::Keep);
}

void TownDocument::addExport(const FileRole& target, TaskQueue::OnStop onStop, const Write& write) {
    const auto start = [=, this] {
        return [=, this, now = m_town->run(), source = m_source](const JobControl& control) {
            refuseOverwriting({target},
                              QList<FileRole>{{source.file, "the town's file"}} + source.rosters);
            OutputFile file(target.path);
            write(file, now->simulation(), heartbeatOf(control));
            file.commit();
            return [=, this] { emit wrote(target.path); };
        };
    };
    m_town->tasks()->add(start, onStop);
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
