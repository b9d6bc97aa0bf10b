#pragma once

#include <QString>

namespace playbench {

/// The names of the pictures of a kid and of a house, for art::draw.
QString costumeOf(std::size_t kid);
QString facadeOf(std::size_t house);

} // namespace playbench
