#pragma once

#include <QScreen>

/// Enlarges the text for a projector, and with it the controls, pictures and plots, by scaling the
/// screen as a high-density one is scaled. So no page has to allow for it. Qt takes the scale only
/// when it starts.
namespace playbench::textsize {

inline constexpr QSize smallestWindow{900, 600};

/// In percent: what is stored for the next start.
int chosen();

/// Stores the size that is so many steps larger, as far as the screen has room. Returns it.
int step(int steps, const QScreen& screen);

/// The largest size up to `percent` at which the screen holds the smallest window.
int fitting(int percent, const QScreen& screen);

/// Calls `start`, which must make the application, with the screen scaled to this size.
void startAt(int percent, const std::function<void()>& start);

} // namespace playbench::textsize
