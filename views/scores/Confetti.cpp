#include "views/scores/Confetti.h"

#include "rules/random/Random.h"
#include "views/theme/Painting.h"

#include <cmath>

namespace playbench {

Confetti::Confetti() {
    setAttribute(Qt::WA_TransparentForMouseEvents);
}

void Confetti::shower() {
    raise();
    m_fall.run(std::chrono::milliseconds(2800));
}

void Confetti::paintEvent(QPaintEvent* /*event*/) {
    if (!isFalling()) {
        return;
    }
    constexpr int pieces = 90;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    Random random(pieces); // the same on every frame, so each piece keeps to its course
    const auto share = [&random] { return random.below(1000) / 1000.0; };
    for (int piece = 0; piece < pieces; ++piece) {
        const qreal across = share();
        const qreal delay = 0.4 * share();
        const qreal flutter = 6 + 10 * share();
        const qreal fallen = (m_fall.progress() - delay) / 0.6;
        if (fallen > 0 && fallen < 1) {
            const qreal angle = flutter * fallen + piece;
            painter.resetTransform();
            painter.translate(across * width() + 20 * std::sin(angle), fallen * height());
            painter.rotate(40 * angle);
            painter.fillRect(centredAt({}, {13, 2 + 6 * std::abs(std::cos(angle))}),
                             theme::faded(partyColour(piece), 1 - smoothStep(fallen, 0.8, 1)));
        }
    }
}

QColor partyColour(int number) {
    constexpr std::array<QRgb, 7> colours{0xe8434f, 0xffc531, 0x9a66f5, 0x35b36a,
                                          0xff8a2b, 0x3580f5, 0xf268b6};
    return colours.at(static_cast<std::size_t>(number) % colours.size());
}

} // namespace playbench
