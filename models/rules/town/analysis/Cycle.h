#pragma once

#include "rules/work/Heartbeat.h"

#include <cstdint>
#include <vector>

namespace playbench {

/// The kind of edge from one node of a directed graph to another.
enum class Arrow : std::uint8_t { None, Weak, Strong };

/// Returns the nodes of a cycle whose last arrow is Strong, or an empty list if there is none. The
/// cycle is short, but not always the shortest. `arrow(from, to)` is called once for each pair of
/// different nodes.
std::vector<std::size_t>
findStrongCycle(std::size_t nodes, const std::function<Arrow(std::size_t, std::size_t)>& arrow,
                const Heartbeat& heartbeat);

} // namespace playbench
