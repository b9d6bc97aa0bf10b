#pragma once

#include "models/engine/files/Overwriting.h"
#include "models/support/UndoHistory.h"
#include "models/town/SampleTowns.h"
#include "models/town/TownModel.h"
#include "rules/town/TownDraft.h"

#include <QFileInfo>

namespace playbench {

/// Returns the settings of the small town that the Town page shows at first.
inline TownSettings openingTown(Seed seed) {
    return {.kids = 8, .rounds = 0, .seed = seed};
}

/// Opens, edits and saves the town of a TownModel, with undo. Every change runs on the model's
/// TaskQueue, which reports failures. A change that fails leaves everything as it was.
class TownDocument : public QObject {
    Q_OBJECT

public:
    using Edit = std::function<void(TownDraft&)>;

    /// `settings` are those that the model's town was generated from.
    TownDocument(TownModel* town, const TownSettings& settings);

    /// Starts a new document with a generated town, played for `settings.rounds` rounds.
    void generate(const TownSettings& settings);

    /// Starts a new document from a town file or a roster.
    void open(const QString& path);

    void openSample(const SampleTown& sample);

    /// Opens a tiny town that reproduces a failing test. Ann, with 3 oranges, always gives the
    /// first verdict. With one verdict, a house has 8 oranges. With two, Bob has them, and always
    /// gives the second.
    void openCase(const QStringList& verdicts);

    /// Starts a new run from the present holdings, changed by `edit`.
    void edit(Edit edit);

    /// Replaces the kids and houses with a roster file's. The scripts stay, so the roster may name
    /// them.
    void importRoster(const QString& path);

    /// Starts again with other settings, as a change that can be undone. A generated town is dealt
    /// anew, and any other keeps its kids, houses and baskets.
    void restart(const std::function<void(TownSettings&)>& change);

    /// Returns settings that run this exact town. Throws InputError while one of its scripts fails.
    TownSettings settings() const;

    /// Returns the town as it was before the user's edits, or null if there are none. After an edit
    /// in the middle of a run, it has the holdings of that moment.
    const std::shared_ptr<const Verdicts>& beforeChanges() const { return m_version.beforeChanges; }

    /// undo() and redo() are queued behind any edits that are still running.
    void undo() { step(&UndoHistory::undo); }
    void redo() { step(&UndoHistory::redo); }
    bool canUndo() const { return m_history.canUndo(); }
    bool canRedo() const { return m_history.canRedo(); }

    /// Saves the town as this run began, with its seed, which is enough to play the run again.
    void save(const QString& path);

    /// Writes who holds which basket now to a CSV file.
    void exportRoster(const QString& path);

    /// Writes a CSV file with a row for each whole round played so far.
    void exportHistory(const QString& path);

    bool isModified() const { return m_version.number != m_savedVersion; }

    /// Returns whether an edit is still queued or running.
    bool isBeingEdited() const { return m_editToken.use_count() > 1; }

    /// Returns the settings that generated the town, or nullopt if it was edited or came from a
    /// file.
    const std::optional<TownSettings>& generatedFrom() const { return m_version.generatedFrom; }

    QString title() const {
        return isImported() ? QFileInfo(m_version.roster).fileName() : m_source.title;
    }
    QString note() const { return isImported() ? QString() : m_source.note; }

    /// Returns the `halloween` command line that plays up to the current round. Throws InputError,
    /// saying what to do, if there is none.
    QString command() const;

    /// Returns the absolute path of the town file or roster that was opened or saved, or an empty
    /// string.
    const QString& file() const { return m_source.file; }

    /// Returns the path that Save writes to. It is empty until the town has a JSON file.
    const QString& path() const { return m_source.path; }

signals:
    void changed();

    /// Emitted after a save or an export has written `path`.
    void wrote(const QString& path);

private:
    /// Where the document's town came from.
    struct Source {
        QString title;
        QString note = {};
        QString path = {};
        QString file = {};            ///< the absolute path of the town file or roster
        QList<FileRole> rosters = {}; ///< all that were opened or imported
    };

    /// The state that undo restores.
    struct Version {
        TownModel::Run run;
        std::optional<TownSettings> generatedFrom = std::nullopt;
        std::uint64_t number = 0;
        std::shared_ptr<const Verdicts> beforeChanges = nullptr;
        QString roster = {}; ///< the path of the last imported roster
    };

    /// Open and Revise run on a worker thread. Revise changes `next`, which starts as a new version
    /// of the current run.
    using Open = std::function<Version(const RecordedRun& now, Source&, const JobControl&)>;
    using Revise = std::function<void(const Version& now, Version& next, const JobControl&)>;
    using Write = std::function<void(OutputFile&, const Simulation&, const Heartbeat&)>;

    /// Returns whether an imported roster names the town. A saved town keeps its file's name.
    bool isImported() const { return !m_version.roster.isEmpty() && path().isEmpty(); }

    void load(const QString& path, const Source& source);
    /// Queues a task that replaces the town with the result of `open`, and clears undo.
    void begin(const Source& source, const Open& open);
    /// Pauses the town, and queues a change that can be undone.
    void revise(const Revise& change);
    /// Queues an undo or a redo, whichever `move` is.
    void step(void (UndoHistory::*move)());

    /// Makes `next` the current version, and returns the one that it replaces.
    Version exchange(const Version& next);

    /// Queues a task that writes `target`. It refuses to overwrite a file that this town came from.
    void addExport(const FileRole& target, TaskQueue::OnStop onStop, const Write& write);

    TownModel* m_town;
    Source m_source{tr("Generated")};
    Version m_version; ///< its `run` is null, because m_town holds the current run
    std::uint64_t m_lastVersion = 0;
    std::uint64_t m_savedVersion = 0;
    UndoHistory m_history;
    std::shared_ptr<int> m_editToken = std::make_shared<int>(); ///< each edit's task holds a copy
};

} // namespace playbench
