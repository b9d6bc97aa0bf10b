#pragma once

#include "rules/town/Town.h"
#include "views/plots/Legend.h"

#include <QPainter>

#include <array>

namespace playbench {

/// The colour of the selection ring, and of the arrows that show trades.
inline constexpr QColor highlightColour(255, 195, 50);

/// Returns the name of a house's picture, for art::draw.
QString housePictureName(std::size_t house);

/// Draws a kid in an `area` two wide by three high. The costume means nothing; the face shows
/// `standing`, which is whether the kid is better or worse off.
void drawKid(QPainter& painter, const QRectF& area, std::size_t kid, Verdict standing);

/// Draws a preference's round badge: an icon for a built-in, or the initial of `name` for a script.
void drawBadge(QPainter& painter, const QRectF& area, PreferenceId preference, const QString& name);

/// The order in which legends and bars show the verdicts.
inline constexpr std::array verdictsBestFirst{Verdict::Better, Verdict::Equal,
                                              Verdict::Incomparable, Verdict::Worse};

/// Returns a verdict's fill colour. Unlike in colourOf, all four differ, and in lightness too.
QColor verdictFillColour(Verdict verdict);

/// Returns a verdict's sign (+ = ? −), for where colour alone is not enough.
QString verdictSign(Verdict verdict);

/// Creates a legend of the four verdicts' fill colours, labelled by `nameOf`.
Legend* makeVerdictLegend(const std::function<QString(Verdict)>& nameOf);

} // namespace playbench
