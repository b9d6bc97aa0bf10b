#pragma once

#include "models/engine/town/Sweep.h"
#include "models/support/Caption.h"
#include "models/town/TownDocument.h"

namespace playbench {

/// A town that was pinned, beside the town on show. Both are played to the same round on the same
/// seed, and on request over many seeds.
class ComparisonModel : public QObject {
    Q_OBJECT

public:
    static constexpr std::uint64_t rounds = 100;
    enum Side { Before, After };

    struct Result {
        std::shared_ptr<const Town> town;
        TownSummary summary;
    };

    ComparisonModel(TownModel* town, TownDocument* document);

    /// It works only while somebody looks. The first look pins the town on show.
    void setWatched(bool watched);
    void pin();

    /// Nothing while they are being worked out.
    const std::optional<std::array<Result, 2>>& results() const { return m_results; }

    /// What changed on this seed; after repeat(), whether that is more than luck.
    const Caption& verdict() const { return m_verdict; }

    bool canRepeat() const { return m_results && !m_isUnchanged && !m_tasks.isBusy(); }
    void repeat();

signals:
    void changed();

private:
    std::array<TownSettings, 2> recipes() const;
    void compare();
    void say(Caption verdict);

    TownModel* m_town;
    TownDocument* m_document;
    bool m_watched = false;
    std::optional<TownSettings> m_pinned;
    std::shared_ptr<const Verdicts> m_pinnedTown;
    bool m_isUnchanged = true;
    std::optional<std::array<Result, 2>> m_results;
    Caption m_verdict;
    TaskQueue m_tasks;
};

} // namespace playbench
