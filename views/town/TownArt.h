#pragma once

#include "rules/town/Town.h"
#include "views/plots/Legend.h"

#include <QPainter>

#include <array>

namespace playbench {

/// For what is chosen, and for the way that baskets go.
inline constexpr QColor highlightColour(255, 195, 50);

/// The name of a house's picture, for art::draw.
QString facadeOf(std::size_t house);

/// Two wide and three high. The costume says nothing; the face shows how the kid has fared.
void drawKid(QPainter& painter, const QRectF& area, std::size_t kid, Verdict standing);

/// A round badge: a sign for a built-in preference, and an initial for a script.
void drawBadge(QPainter& painter, const QRectF& area, PreferenceId preference, const QString& name);

/// The order in which keys and bars show the verdicts.
inline constexpr std::array verdictsBestFirst{Verdict::Better, Verdict::Equal,
                                              Verdict::Incomparable, Verdict::Worse};

/// For filling an area. Unlike colourOf it tells Equal from Better, and by lightness as well.
QColor fillOf(Verdict verdict);

/// One character, for where colour alone would not do: + = ? −
QString signOf(Verdict verdict);

/// A key to those fills.
Legend* makeVerdictLegend(const std::function<QString(Verdict)>& nameOf);

} // namespace playbench
