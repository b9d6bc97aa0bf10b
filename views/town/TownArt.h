#pragma once

#include "rules/town/Town.h"
#include "views/widgets/Legend.h"

#include <QString>

#include <array>

namespace playbench {

/// The names of the pictures of a kid and of a house, for art::draw.
QString costumeOf(std::size_t kid);
QString facadeOf(std::size_t house);

/// The order in which keys and bars show the verdicts.
inline constexpr std::array verdictsBestFirst{Verdict::Better, Verdict::Equal,
                                              Verdict::Incomparable, Verdict::Worse};

/// For filling an area. Unlike colourOf it tells Equal from Better, and by lightness as well.
QColor fillOf(Verdict verdict);

/// For text on that fill.
QColor inkOn(Verdict verdict);

/// One character, for where colour alone would not do: + = ? −
QString signOf(Verdict verdict);

/// A key to those fills.
Legend* makeVerdictLegend(const std::function<QString(Verdict)>& nameOf);

} // namespace playbench
