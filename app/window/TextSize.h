#pragma once

#include <QScreen>

/// Enlarges the text, controls and pictures for a projector through Qt's screen scale factor, so no
/// page has to allow for it. Qt reads the factor only when it starts.
namespace playbench::textsize {

inline constexpr QSize smallestWindow{900, 600};

/// Returns the text size stored for the next start, in percent.
int chosen();

/// Changes the stored text size by `steps` sizes, as far as the screen allows. Returns it in
/// percent.
int step(int steps, const QScreen& screen);

/// Returns the largest text size, up to `percent`, at which smallestWindow fits on the screen.
int fitting(int percent, const QScreen& screen);

/// Calls `start`, which must create the QApplication, with the screen scaled to `percent`.
void startAt(int percent, const std::function<void()>& start);

} // namespace playbench::textsize
