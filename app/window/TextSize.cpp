#include "app/window/TextSize.h"

#include "models/support/SettingsStore.h"

#include <array>

namespace playbench::textsize {
namespace {

constexpr auto key = "view/text-size";
constexpr auto scaleVariable = "QT_SCALE_FACTOR";
constexpr std::array sizes{100, 110, 125, 150, 175, 200, 250};
int sizeInUse = 100; // The scale applies to the whole process.

/// Returns the index of the largest entry of `sizes` that is at most `percent`, or else 0.
std::ptrdiff_t sizeIndex(int percent) {
    return std::ranges::upper_bound(sizes, std::max(percent, sizes[0])) - sizes.begin() - 1;
}

} // namespace

int chosen() {
    return sizes.at(sizeIndex(SettingsStore::value(key).toInt()));
}

int step(int steps, const QScreen& screen) {
    const auto place = std::clamp<std::ptrdiff_t>(sizeIndex(fitting(chosen(), screen)) + steps, 0,
                                                  std::ssize(sizes) - 1);
    const int percent = fitting(sizes.at(place), screen);
    SettingsStore::setValue(key, percent);
    return percent;
}

int fitting(int percent, const QScreen& screen) {
    const QSize room = screen.availableSize() * sizeInUse;
    return sizes.at(sizeIndex(std::min({percent, room.width() / smallestWindow.width(),
                                        room.height() / smallestWindow.height()})));
}

void startAt(int percent, const std::function<void()>& start) {
    const QByteArray own = qgetenv(scaleVariable);
    sizeInUse = percent;
    qputenv(scaleVariable,
            QByteArray::number((own.toDouble() > 0 ? own.toDouble() : 1) * percent / 100));
    start();
    if (own.isEmpty()) {
        qunsetenv(scaleVariable);
    } else {
        qputenv(scaleVariable, own);
    }
}

} // namespace playbench::textsize
