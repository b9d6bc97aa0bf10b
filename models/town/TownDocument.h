#pragma once

#include "models/engine/files/Overwriting.h"
#include "models/town/SampleTowns.h"
#include "models/town/TownModel.h"
#include "rules/town/TownDraft.h"

namespace playbench {

/// The town that the page opens on: few enough kids to know each by name.
inline TownSettings openingTown(Seed seed) {
    return {.kids = 8, .rounds = 0, .seed = seed};
}

/// The town as something to open, edit, undo and save. Every change is a task of the model, which
/// reports a failure; a change that fails leaves everything as it was.
class TownDocument : public QObject {
    Q_OBJECT

public:
    using Edit = std::function<void(TownDraft&)>;

    /// `settings` are those that the model's town was generated from.
    TownDocument(TownModel* town, const TownSettings& settings);

    /// These three begin a new document. A generated town is played for the settings' rounds.
    void generate(const TownSettings& settings);
    void open(const QString& path);
    void openSample(const SampleTown& sample);

    /// A town of one case: Ann, with 3 oranges, always rates an offer by the first verdict. With
    /// one verdict a house has 8 oranges. With two, Bob has them, and rates by the second.
    void openCase(const QStringList& verdicts);

    /// Starts a new run from the present holdings, changed by `edit`.
    void edit(Edit edit);

    /// Adds or overwrites a scripted preference, and gives it to the kids whose own it `replaces`.
    void keepScript(const Preference& script, const std::function<bool(PreferenceId)>& replaces);

    /// Replaces the kids and houses. The scripts stay, so the roster may name them.
    void importRoster(const QString& path);

    /// Starts again with other settings, as a change that can be undone. A generated town is dealt
    /// anew, and any other keeps its kids, houses and baskets.
    void restart(const std::function<void(TownSettings&)>& change);

    /// For runs of this very town. Throws InputError while it cannot be played.
    TownSettings settings() const;

    /// The town to compare this one with: as it stood before it was changed. An edit in the middle
    /// of a run is compared with that moment. Null while there is no change.
    const std::shared_ptr<const Verdicts>& beforeChanges() const { return m_version.beforeChanges; }

    void undo() { travel(m_past, m_future); }
    void redo() { travel(m_future, m_past); }
    bool canUndo() const { return !m_past.empty(); }
    bool canRedo() const { return !m_future.empty(); }

    /// The town as this run began, with its seed, which is all it takes to play the run again.
    void save(const QString& path);

    /// Who holds what now.
    void exportRoster(const QString& path);

    /// A row for each whole round so far.
    void exportHistory(const QString& path);

    bool isModified() const { return m_version.number != m_savedVersion; }

    /// An edit has been asked for, and its task is not over.
    bool isBeingEdited() const { return m_editToken.use_count() > 1; }

    /// Waits for any file that has been asked for to be written.
    void finishWriting();

    /// Nothing, once the town is edited or if it came from a file.
    const std::optional<TownSettings>& generatedFrom() const { return m_version.generatedFrom; }

    QString title() const { return isImported() ? m_version.roster : m_source.title; }
    QString note() const { return isImported() ? QString() : m_source.note; }

    /// The `halloween` command that ends where the run stands now. Throws InputError, saying what
    /// to do, when there is none.
    QString command() const;

    /// Of the town file to save to; empty when there is none yet.
    const QString& path() const { return m_source.path; }

signals:
    void changed();

    /// The town was opened from this path, or saved to it. It is empty for a generated town.
    void used(const QString& path);

    /// A file was written.
    void wrote(const QString& path);

private:
    struct Source {
        QString title;
        QString note = {};
        QString path = {};
        QString file = {}; ///< from which a command can read the town; it may be a roster
    };

    struct Version {
        std::uint64_t number = 0;
        std::optional<TownSettings> generatedFrom = std::nullopt;
        std::shared_ptr<const Verdicts> beforeChanges = nullptr;
        QString roster = {}; ///< the name of the last one imported
    };

    struct Snapshot {
        TownModel::Run run;
        Version version;
    };

    using Revise =
        std::function<RecordedRun(const RecordedRun& now, const Version&, const JobControl&)>;

    /// A town file keeps its name whatever is imported into it.
    bool isImported() const { return !m_version.roster.isEmpty() && path().isEmpty(); }

    /// What a new document begins with.
    struct Opened {
        RecordedRun run;
        Source source;
        std::optional<TownSettings> generatedFrom = std::nullopt;
        QString readFrom = {};
        bool isRoster = false;
    };

    void load(const QString& path, const Source& source);
    void begin(const std::function<Opened(const RecordedRun& now, const JobControl&)>& make);

    /// `describe` is given the version that an edit would make, and may change it.
    void revise(Revise make, const std::function<void(Version&)>& describe);
    void travel(std::deque<Snapshot>& from, std::deque<Snapshot>& to);
    void forgetOldest();

    /// Adds a task that writes a file. Stop does not discard it, and finishWriting() waits for it.
    void addWrite(const TaskQueue::Start& start,
                  TaskQueue::OnStop onStop = TaskQueue::OnStop::Keep);

    /// Refuses to replace a file that this town came from.
    void
    addExport(const FileRole& target, TaskQueue::OnStop onStop,
              const std::function<void(OutputFile&, const Simulation&, const Heartbeat&)>& write);

    TownModel* m_town;
    Source m_source{tr("Generated")};
    QList<FileRole> m_rosters; ///< that were opened or imported
    Version m_version;
    std::uint64_t m_lastVersion = 0;
    std::uint64_t m_savedVersion = 0;
    std::deque<Snapshot> m_past;
    std::deque<Snapshot> m_future;

    // Tasks hold copies of these for as long as they exist, however they end.
    std::shared_ptr<int> m_editToken = std::make_shared<int>();
    std::shared_ptr<int> m_writeToken = std::make_shared<int>();
};

} // namespace playbench
