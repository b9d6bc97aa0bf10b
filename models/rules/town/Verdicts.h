#pragma once

#include "rules/town/Town.h"

#include <memory>
#include <vector>

namespace playbench {

/// Up to this many different baskets, every verdict is worked out before a run.
inline constexpr std::size_t maxTabledBaskets = 1000;

/// The verdict on each pair of n baskets, at held * n + offered.
using VerdictTable = std::vector<Verdict>;

/// Returns the valuation's verdict on every pair of the baskets.
VerdictTable tabulate(const Valuation& valuation, std::span<const Basket> baskets);

/// Gives the verdict of each preference in use on any pair of a town's baskets, from a table if the
/// baskets are few enough.
class Verdicts {
public:
    /// A callback that runs a scripted preference, and returns its VerdictTable for these baskets.
    using ScriptRunner = std::function<VerdictTable(const Preference&, std::span<const Basket>)>;

    /// Throws InputError when kids have scripted preferences and the baskets are too many.
    explicit Verdicts(std::shared_ptr<const Town> town, const ScriptRunner& runScript = {});

    const Town& town() const { return *m_town; }
    /// Returns whether every comparison of two baskets is worked out in advance, in a table.
    bool isTabled() const { return m_town->baskets().size() <= maxTabledBaskets; }

    /// Calls `work` with a function (preference, offered, held) -> Verdict. The choice between
    /// the table and the valuations is made once here, and not at every encounter.
    template <typename Work>
    auto withJudge(Work work) const {
        if (isTabled()) {
            return work([table = m_table.data(), kinds = m_town->baskets().size()](
                            PreferenceId preference, BasketId offered, BasketId held) {
                return table[(preference * kinds + held) * kinds + offered];
            });
        }
        return work([&town = *m_town](PreferenceId preference, BasketId offered, BasketId held) {
            return town.preferences()[preference].valuation(town.basket(offered),
                                                            town.basket(held));
        });
    }

    Verdict of(PreferenceId preference, BasketId offered, BasketId held) const {
        return withJudge([&](auto judge) { return judge(preference, offered, held); });
    }

private:
    std::shared_ptr<const Town> m_town;
    std::vector<Verdict> m_table;
};

} // namespace playbench
