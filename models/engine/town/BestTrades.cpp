#include "models/engine/town/BestTrades.h"

#include "models/engine/text/Wording.h"

#include <QObject>

#include <lemon/network_simplex.h>
#include <lemon/smart_graph.h>

#include <map>

namespace playbench {
namespace {

using Graph = lemon::SmartDigraph;
using Cost = long long;
using Solver = lemon::NetworkSimplex<Graph, int, Cost>;

struct KidGroup {
    PreferenceId preference;
    BasketId held;
    int kids;
};

std::vector<KidGroup> groupKids(const Town& town) {
    const std::size_t baskets = town.baskets().size();
    std::vector<int> counts(town.preferenceIdLimit() * baskets);
    for (std::size_t kid = 0; kid < town.kidCount(); ++kid) {
        ++counts[town.kidPreferences()[kid] * baskets + town.startingHoldings().kids[kid]];
    }
    std::vector<KidGroup> groups;
    for (std::size_t i = 0; i < counts.size(); ++i) {
        if (counts[i] > 0) {
            groups.push_back({static_cast<PreferenceId>(i / baskets),
                              static_cast<BasketId>(i % baskets), counts[i]});
        }
    }
    return groups;
}

/// A minimum-cost flow from the groups of kids, and from the houses, to the baskets. Its nodes are
/// numbered baskets first, then groups, then the houses as one.
///
/// There can be five million arcs, and the solver cannot be interrupted. So it begins with everyone
/// keeping their basket, and adds in batches only arcs that can lower the cost.
class TradeNetwork {
public:
    TradeNetwork(const Verdicts& verdicts, std::vector<KidGroup> groups)
        : m_verdicts(verdicts), m_groups(std::move(groups)),
          m_baskets(verdicts.town().baskets().size()) {
        for (std::size_t node = 0; node <= m_baskets + m_groups.size(); ++node) {
            m_supply[m_graph.addNode()] = 0;
        }
        for (std::size_t group = 0; group < m_groups.size(); ++group) {
            m_supply[groupNode(group)] = m_groups[group].kids;
            m_supply[basketNode(m_groups[group].held)] -= m_groups[group].kids;
            addArc(group, m_groups[group].held, 0);
        }
        for (const BasketId basket : verdicts.town().startingHoldings().houses) {
            ++m_supply[groupNode(m_groups.size())];
            --m_supply[basketNode(basket)];
        }
        for (BasketId basket = 0; basket < m_baskets; ++basket) {
            addArc(m_groups.size(), basket, 0);
        }
    }

    /// Solves the flow again and again until no arc can lower its cost. This ends, because each
    /// pass but the last adds at least one of finitely many arcs.
    BestTrades solve(const Heartbeat& heartbeat) {
        while (true) {
            heartbeat();
            Solver solver(m_graph);
            solver.supplyMap(m_supply).costMap(m_cost).run();
            if (!addCheaperArcs(solver)) {
                return tradesOf(solver);
            }
        }
    }

private:
    static Graph::Node basketNode(BasketId basket) {
        return Graph::nodeFromId(static_cast<int>(basket));
    }
    Graph::Node groupNode(std::size_t group) const {
        return Graph::nodeFromId(static_cast<int>(m_baskets + group));
    }
    void addArc(std::size_t group, BasketId basket, Cost cost) {
        m_cost[m_graph.addArc(groupNode(group), basketNode(basket))] = cost;
    }

    /// Returns the cost of giving `basket` to a kid of `group`, or nullopt if that is no allowed
    /// move. One more kid better off outweighs any number of kids who must move for an Equal
    /// basket.
    std::optional<Cost> costOf(const KidGroup& group, BasketId basket) const {
        const Verdict verdict = m_verdicts.of(group.preference, basket, group.held);
        if (basket == group.held || !(isBetter(verdict) || isEqual(verdict))) {
            return std::nullopt;
        }
        return isBetter(verdict) ? -static_cast<Cost>(kidsRange.most) : 1;
    }

    bool addCheaperArcs(const Solver& solver) {
        constexpr std::size_t batch = 40'000;
        const std::size_t each = batch / m_groups.size();
        const int before = m_graph.arcNum();
        for (std::size_t group = 0; group < m_groups.size(); ++group) {
            // Ties are broken at random, or every group would ask for the same few baskets.
            std::vector<std::tuple<Cost, std::uint32_t, BasketId, Cost>> found;
            for (BasketId basket = 0; basket < m_baskets; ++basket) {
                if (const auto cost = costOf(m_groups[group], basket)) {
                    const Cost reduced = *cost + solver.potential(groupNode(group)) -
                                         solver.potential(basketNode(basket));
                    if (reduced < 0) {
                        found.emplace_back(reduced, m_ties.below(1'000'000), basket, *cost);
                    }
                }
            }
            const auto chosen = std::span(found).first(std::min(each, found.size()));
            std::ranges::partial_sort(found, found.begin() + std::ssize(chosen));
            for (const auto& [reduced, tie, basket, cost] : chosen) {
                addArc(group, basket, cost);
            }
        }
        return m_graph.arcNum() > before;
    }

    BestTrades tradesOf(const Solver& solver) const {
        BestTrades best{.betterOff = 0};
        for (Graph::ArcIt arc(m_graph); arc != lemon::INVALID; ++arc) {
            const auto kids = static_cast<std::uint32_t>(solver.flow(arc));
            if (kids > 0 && m_cost[arc] != 0) {
                const KidGroup& group = m_groups[Graph::id(m_graph.source(arc)) - m_baskets];
                best.moves.push_back({group.preference, group.held,
                                      static_cast<BasketId>(Graph::id(m_graph.target(arc))), kids});
                *best.betterOff += m_cost[arc] < 0 ? kids : 0;
            }
        }
        return best;
    }

    const Verdicts& m_verdicts;
    std::vector<KidGroup> m_groups;
    std::size_t m_baskets;
    Graph m_graph;
    Graph::NodeMap<int> m_supply{m_graph};
    Graph::ArcMap<Cost> m_cost{m_graph};
    Random m_ties{0};
};

/// Returns who holds which basket after the trades. A house keeps its basket if no kid needs it.
Holdings holdingsAfter(const Town& town, const BestTrades& best) {
    std::map<std::pair<PreferenceId, BasketId>, std::vector<BasketId>> toTake;
    std::vector<int> spare(town.baskets().size());
    for (const auto& [preference, held, taken, kids] : best.moves) {
        std::fill_n(std::back_inserter(toTake[{preference, held}]), kids, taken);
        spare[held] += static_cast<int>(kids);
        spare[taken] -= static_cast<int>(kids);
    }
    Holdings after = town.startingHoldings();
    for (std::size_t kid = 0; kid < town.kidCount(); ++kid) {
        if (auto& waiting = toTake[{town.kidPreferences()[kid], after.kids[kid]}];
            !waiting.empty()) {
            after.kids[kid] = waiting.back();
            waiting.pop_back();
        }
    }
    BasketId leftOver = 0;
    for (BasketId& basket : after.houses) {
        if (spare[basket] < 0) {
            ++spare[basket];
            while (spare[leftOver] <= 0) {
                ++leftOver;
            }
            --spare[leftOver];
            basket = leftOver;
        }
    }
    return after;
}

} // namespace

BestTrades findBestTrades(const Verdicts& verdicts, const Heartbeat& heartbeat) {
    const QString tooMany = QObject::tr("The best trades were not worked out: there are over %1.");
    if (!verdicts.isTabled()) {
        return {.whyUnknown = tooMany.arg(countText(maxTabledBaskets, "different basket"))};
    }
    std::vector<KidGroup> groups = groupKids(verdicts.town());
    if (groups.size() > maxKidGroups) {
        return {.whyUnknown = tooMany.arg(QObject::tr("%1 different pairs of preference and basket")
                                              .arg(countText(maxKidGroups)))};
    }
    return TradeNetwork(verdicts, std::move(groups)).solve(heartbeat);
}

std::vector<TradeRing> ringsOf(const Town& town, const BestTrades& best) {
    const Holdings& before = town.startingHoldings();
    const Holdings after = holdingsAfter(town, best);
    std::vector<std::vector<Resident>> givers(town.baskets().size());
    for (const TownRole role : {TownRole::House, TownRole::Kid}) {
        for (Resident who{role, 0}; who.index < town.count(role); ++who.index) {
            if (before.of(who) != after.of(who)) {
                givers[before.of(who)].push_back(who);
            }
        }
    }
    // Follow each taker to a giver of the basket that it takes. A ring closes at the first basket
    // that somebody on the path gives up.
    std::vector<TradeRing> rings;
    TradeRing path;
    for (BasketId first = 0; first < givers.size(); ++first) {
        while (!path.empty() || !givers[first].empty()) {
            std::vector<Resident>& next = givers[path.empty() ? first : after.of(path.back())];
            path.push_back(next.back());
            next.pop_back();
            const auto start = std::ranges::find(path, after.of(path.back()),
                                                 [&](Resident who) { return before.of(who); });
            if (start != path.end()) {
                rings.emplace_back(start, path.end());
                path.erase(start, path.end());
            }
        }
    }
    std::ranges::stable_sort(rings, {}, &TradeRing::size);
    return rings;
}

void passBaskets(Holdings& holdings, const TradeRing& ring) {
    for (std::size_t i = 1; i < ring.size(); ++i) {
        std::swap(holdings.of(ring[i - 1]), holdings.of(ring[i]));
    }
}

} // namespace playbench
