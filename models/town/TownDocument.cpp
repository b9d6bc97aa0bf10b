#include "models/town/TownDocument.h"

#include "models/engine/text/Wording.h"
#include "models/engine/town/HistoryWriter.h"
#include "models/engine/town/Roster.h"
#include "models/engine/town/TownFile.h"
#include "models/town/RecentTowns.h"
#include "models/town/RunStart.h"
#include "rules/text/Text.h"

#include <QFileInfo>

namespace playbench {
TownDocument::TownDocument(TownModel* town, const TownSettings& settings)
    : m_town(town), m_version{0, settings, {}, settings.mix} {}

QString TownDocument::note() const {
    return isImported() ? QString() : m_source.note;
}

QString TownDocument::command() const {
    const Simulation& now = m_town->simulation();
    if (!m_town->isPlayable()) {
        throw InputError("The command would refuse this town. Fix its script first.");
    }
    if (!generatedFrom() && (isModified() || m_source.file.isEmpty())) {
        throw InputError("The command needs this town in a file. Save the town first.");
    }
    if (now.moment().step > 0) {
        throw InputError("The command plays whole rounds. Finish this one with Next round first.");
    }
    if (std::optional<TownSettings> settings = generatedFrom()) {
        settings->rounds = now.counts().rounds;
        return commandFor(*settings);
    }
    return townFileCommand(m_source.file, now.counts().rounds, now.seed());
}

void TownDocument::generate(const TownSettings& settings) {
    m_town->tasks()->add([=, this] {
        return [=, this](const JobControl& control) {
            auto run = std::make_shared<RecordedRun>(setUpTown(settings, control));
            run->goTo(settings.rounds, heartbeatOf(control));
            return [=, this] {
                settings.own
                    ? begin(run, {QFileInfo(settings.file).fileName(), {}, {}, settings.file},
                            std::nullopt)
                    : begin(run, {tr("Generated")}, settings);
            };
        };
    });
}

void TownDocument::open(const QString& path) {
    load(path, {QFileInfo(path).fileName(), {}, path, QFileInfo(path).absoluteFilePath()});
}

void TownDocument::openSample(const SampleTown& sample) {
    load(sample.path, {sample.title, sample.lesson});
}

void TownDocument::openCase(const QStringList& verdicts) {
    const auto make = [verdicts](const RecordedRun& now, const JobControl& control) {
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
        return startOpenedTown(std::make_shared<Town>(draft.build()), now.simulation().seed(),
                               control);
    };
    m_town->tasks()->add([=, this] {
        return [=, this, now = m_town->run()](const JobControl& control) {
            return [this, run = std::make_shared<RecordedRun>(make(*now, control))] {
                begin(run, {tr("The failing case")}, std::nullopt);
            };
        };
    });
}

void TownDocument::load(const QString& path, const Source& source) {
    m_town->tasks()->add([=, this] {
        return [=, this, now = m_town->run()](const JobControl& control) {
            const TownFile file = readTownFile(path, now->town().scripts(), heartbeatOf(control));
            const auto run = std::make_shared<RecordedRun>(
                startOpenedTown(file.town, file.seed.value_or(now->simulation().seed()), control));
            Source loaded = source;
            if (!file.isRoster) {
                loaded.note = qString(file.note);
            } else {
                loaded.path.clear(); // saving must never write JSON over a roster
                if (file.town->preferenceIdLimit() > builtInPreferences().size()) {
                    loaded.file.clear(); // it names scripts that only this window has
                }
            }
            return [=, this, isRoster = file.isRoster] {
                addRecentTown(path);
                begin(run, loaded, std::nullopt);
                if (isRoster) {
                    m_rosters.append({path, "the roster"});
                }
            };
        };
    });
}

void TownDocument::begin(TownModel::Run run, Source source,
                         std::optional<TownSettings> generatedFrom) {
    m_source = std::move(source);
    m_version = {++m_lastVersion, generatedFrom, {}, generatedFrom ? generatedFrom->mix : Shares()};
    m_savedVersion = m_version.number;
    m_rosters.clear();
    m_past.clear();
    m_future.clear();
    m_town->adopt(std::move(run));
    emit changed();
}

void TownDocument::edit(Edit edit) {
    revise([edit = std::move(edit)](const RecordedRun& now, const JobControl& control) {
        TownDraft draft(now.town(), now.simulation().holdings());
        edit(draft);
        return startEditedTown(std::make_shared<Town>(draft.build()), now, control);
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
    const auto read = [path](const RecordedRun& now, const JobControl& control) {
        return startEditedTown(readTownFile(path, now.town().scripts(), heartbeatOf(control)).town,
                               now, control);
    };
    revise(read, [this, path](Version& next) {
        next.roster = QFileInfo(path).fileName();
        m_rosters.append({path, "the roster"});
    });
}

void TownDocument::reseed(Seed seed) {
    // Trying a sample or a roster with another seed leaves nothing worth saving.
    revise([seed](const RecordedRun& now, const JobControl&) { return now.restarted(seed); },
           [this](Version& next) {
               next.number = path().isEmpty() ? m_version.number : next.number;
               next.shares = m_version.shares;
           });
}

void TownDocument::remix(const Shares& shares) {
    const auto deal = [shares](const RecordedRun& now, const JobControl& control) {
        checkShares(shares, now.town().preferences());
        TownDraft draft(now.town(), now.town().startingHoldings());
        for (std::size_t kid = 0; kid < draft.kids.size(); ++kid) {
            draft.kids[kid].preference = preferenceUnder(shares, kid);
        }
        return startEditedTown(std::make_shared<Town>(draft.build()), now, control);
    };
    revise(deal, [this, shares](Version& next) {
        next.shares = shares;
        // A generated town is still one, and so has nothing to save.
        next.generatedFrom = m_version.generatedFrom;
        if (next.generatedFrom) {
            next.generatedFrom->mix = shares;
            next.number = m_version.number;
        }
    });
}

TownSettings TownDocument::recipe() const {
    const Simulation& now = m_town->simulation();
    return generatedFrom().value_or(TownSettings{.seed = now.seed()}.withOwnTown(now.verdicts()));
}

void TownDocument::revise(Revise make, const std::function<void(Version&)>& describe) {
    m_town->setRunning(false);
    m_town->tasks()->add([=, this, make = std::move(make), token = m_editToken] {
        return [=, this, now = m_town->run(), held = token](const JobControl& control) {
            const auto run = std::make_shared<RecordedRun>(make(*now, control));
            return [=, this] {
                m_past.push_back({now, m_version});
                m_future.clear();
                forgetOldest();
                Version next{++m_lastVersion, std::nullopt, m_version.roster};
                if (describe) {
                    describe(next);
                }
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

QList<FileRole> TownDocument::inputs() const {
    return QList<FileRole>{{m_source.file, "the town's file"}} + m_rosters;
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
                addRecentTown(path);
                emit changed();
                emit wrote(path);
            };
        };
    });
}

void TownDocument::exportRoster(const QString& path) {
    addWrite([=, this] {
        return [=, this, now = m_town->run(), read = inputs()](const JobControl&) {
            refuseOverwriting({{path, "the holdings"}}, read);
            OutputFile file(path);
            writeRoster(file, now->town(), now->simulation().holdings());
            file.commit();
            return [=, this] { emit wrote(path); };
        };
    });
}

void TownDocument::exportHistory(const QString& path) {
    const auto start = [=, this] {
        return [=, this, now = m_town->run(), read = inputs()](const JobControl& control) {
            refuseOverwriting({{path, "the history"}}, read);
            OutputFile file(path);
            Simulation again = now->simulation().fromStart();
            HistoryWriter(file, again)
                .playTo(again, now->simulation().counts().rounds, heartbeatOf(control));
            file.commit();
            return [=, this] { emit wrote(path); };
        };
    };
    // This plays the whole run again, so Stop must be able to end it.
    addWrite(start, TaskQueue::OnStop::KeepIfWaiting);
}

} // namespace playbench
