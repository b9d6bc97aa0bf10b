#pragma once

#include "rules/work/Heartbeat.h"

#include <cstdint>
#include <vector>

namespace playbench {

enum class Arrow : std::uint8_t { None, Weak, Strong };

/// Nodes in a ring, each with an arrow to the next, the last arrow of which is Strong. Empty when
/// the graph has no such ring. It is a short one, though not always the shortest.
/// `arrow(from, to)` is asked once for each pair of different nodes.
std::vector<std::size_t>
findStrongCycle(std::size_t nodes, const std::function<Arrow(std::size_t, std::size_t)>& arrow,
                const Heartbeat& heartbeat);

} // namespace playbench
