#include "rules/town/analysis/Cycle.h"

#include <algorithm>
#include <limits>

namespace playbench {
namespace {

using Nodes = std::vector<std::size_t>;
using Arrows = std::vector<std::vector<Arrow>>; // by from and to

constexpr std::size_t unreached = std::numeric_limits<std::size_t>::max();

/// Returns the nodes in the order in which a depth-first search finishes with them.
Nodes finishingOrder(const Arrows& arrows) {
    Nodes finished;
    Nodes nextToTry(arrows.size(), unreached);
    for (std::size_t root = 0; root < arrows.size(); ++root) {
        if (nextToTry[root] != unreached) {
            continue;
        }
        nextToTry[root] = 0;
        for (Nodes path{root}; !path.empty();) {
            const std::size_t from = path.back();
            const std::size_t to = nextToTry[from]++;
            if (to == arrows.size()) {
                finished.push_back(from);
                path.pop_back();
            } else if (arrows[from][to] != Arrow::None && nextToTry[to] == unreached) {
                nextToTry[to] = 0;
                path.push_back(to);
            }
        }
    }
    return finished;
}

/// Kosaraju's algorithm. Two nodes get the same number when each can reach the other.
Nodes stronglyConnectedComponents(const Arrows& arrows) {
    Nodes component(arrows.size(), unreached);
    Nodes roots = finishingOrder(arrows);
    std::ranges::reverse(roots);
    for (const std::size_t root : roots) {
        if (component[root] != unreached) {
            continue;
        }
        component[root] = root;
        for (Nodes waiting{root}; !waiting.empty();) {
            const std::size_t to = waiting.back();
            waiting.pop_back();
            for (std::size_t from = 0; from < arrows.size(); ++from) {
                if (component[from] == unreached && arrows[from][to] != Arrow::None) {
                    component[from] = root;
                    waiting.push_back(from);
                }
            }
        }
    }
    return component;
}

/// Returns the shortest path from `start` to a node with a Strong arrow back to `start`. There must
/// be one.
Nodes shortestRing(const Arrows& arrows, std::size_t start) {
    Nodes cameFrom(arrows.size(), unreached);
    cameFrom[start] = start;
    Nodes queue{start};
    std::size_t head = 0;
    for (; arrows[queue.at(head)][start] != Arrow::Strong; ++head) {
        for (std::size_t to = 0; to < arrows.size(); ++to) {
            if (cameFrom[to] == unreached && arrows[queue[head]][to] != Arrow::None) {
                cameFrom[to] = queue[head];
                queue.push_back(to);
            }
        }
    }
    Nodes ring{queue[head]};
    while (ring.back() != start) {
        ring.push_back(cameFrom[ring.back()]);
    }
    std::ranges::reverse(ring);
    return ring;
}

} // namespace

Nodes findStrongCycle(std::size_t nodes,
                      const std::function<Arrow(std::size_t, std::size_t)>& arrow,
                      const Heartbeat& heartbeat) {
    Arrows arrows(nodes, std::vector<Arrow>(nodes));
    for (std::size_t from = 0; from < nodes; ++from) {
        heartbeat();
        for (std::size_t to = 0; to < nodes; ++to) {
            arrows[from][to] = from == to ? Arrow::None : arrow(from, to);
        }
    }
    const Nodes component = stronglyConnectedComponents(arrows);
    const auto endsAStrongArrow = [&](std::size_t to) {
        for (std::size_t from = 0; from < nodes; ++from) {
            if (component[from] == component[to] && arrows[from][to] == Arrow::Strong) {
                return true;
            }
        }
        return false;
    };

    Nodes shortest;
    for (std::size_t start = 0, triesLeft = 16; start < nodes && triesLeft > 0; ++start) {
        heartbeat();
        if (endsAStrongArrow(start)) {
            --triesLeft;
            if (Nodes ring = shortestRing(arrows, start);
                shortest.empty() || ring.size() < shortest.size()) {
                shortest = std::move(ring);
            }
        }
    }
    return shortest;
}

} // namespace playbench
