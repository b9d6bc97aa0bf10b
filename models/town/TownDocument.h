#pragma once

#include "models/engine/files/Overwriting.h"
#include "models/support/UndoHistory.h"
#include "models/town/SampleTowns.h"
#include "models/town/TownModel.h"
#include "rules/town/TownDraft.h"

#include <QFileInfo>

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

    /// These wait for the edits that came before them.
    void undo() { step(&UndoHistory::undo); }
    void redo() { step(&UndoHistory::redo); }
    bool canUndo() const { return m_history.canUndo(); }
    bool canRedo() const { return m_history.canRedo(); }

    /// The town as this run began, with its seed, which is all it takes to play the run again.
    void save(const QString& path);

    /// Who holds what now.
    void exportRoster(const QString& path);

    /// A row for each whole round so far.
    void exportHistory(const QString& path);

    bool isModified() const { return m_version.number != m_savedVersion; }

    /// An edit has been asked for, and its task is not over.
    bool isBeingEdited() const { return m_editToken.use_count() > 1; }

    /// Nothing, once the town is edited or if it came from a file.
    const std::optional<TownSettings>& generatedFrom() const { return m_version.generatedFrom; }

    QString title() const {
        return isImported() ? QFileInfo(m_version.roster).fileName() : m_source.title;
    }
    QString note() const { return isImported() ? QString() : m_source.note; }

    /// The `halloween` command that ends where the run stands now. Throws InputError, saying what
    /// to do, when there is none.
    QString command() const;

    /// The file that the town was opened from or saved to, if any.
    const QString& file() const { return m_source.file; }

    /// Of the town file to save to; empty when there is none yet.
    const QString& path() const { return m_source.path; }

signals:
    void changed();

    /// A file was written.
    void wrote(const QString& path);

private:
    struct Source {
        QString title;
        QString note = {};
        QString path = {};
        QString file = {}; ///< from which a command can read the town; it may be a roster
        QList<FileRole> rosters = {}; ///< that were opened or imported
    };

    /// All that undo puts back.
    struct Version {
        TownModel::Run run;
        std::optional<TownSettings> generatedFrom = std::nullopt;
        std::uint64_t number = 0;
        std::shared_ptr<const Verdicts> beforeChanges = nullptr;
        QString roster = {}; ///< the path of the last one imported
    };

    /// Both run off the window's thread. The second changes `next`, which starts as a new version
    /// of the present run.
    using Open = std::function<Version(const RecordedRun& now, Source&, const JobControl&)>;
    using Revise = std::function<void(const Version& now, Version& next, const JobControl&)>;
    using Write = std::function<void(OutputFile&, const Simulation&, const Heartbeat&)>;

    /// A town file keeps its name whatever is imported into it.
    bool isImported() const { return !m_version.roster.isEmpty() && path().isEmpty(); }

    void load(const QString& path, const Source& source);
    void begin(const Source& source, const Open& open);
    void revise(const Revise& change);
    void step(void (UndoHistory::*move)());

    /// Puts a version on show, and returns the one that it replaces.
    Version exchange(const Version& next);

    /// Refuses to replace a file that this town came from.
    void addExport(const FileRole& target, TaskQueue::OnStop onStop, const Write& write);

    TownModel* m_town;
    Source m_source{tr("Generated")};
    Version m_version; ///< without its run, which the model plays on
    std::uint64_t m_lastVersion = 0;
    std::uint64_t m_savedVersion = 0;
    UndoHistory m_history;
    std::shared_ptr<int> m_editToken = std::make_shared<int>(); ///< each edit's task holds a copy
};

} // namespace playbench
