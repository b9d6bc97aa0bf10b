#include "views/nim/arena/CharacterArt.h"

#include "views/theme/Art.h"

namespace playbench {

QColor colourOf(const Character& character, const theme::Colours& colours) {
    if (character.series < std::ssize(colours.series)) {
        return colours.series.at(static_cast<std::size_t>(character.series));
    }
    // Steps of the golden angle keep any run of hues far apart.
    return QColor::fromHsl((character.series - static_cast<int>(colours.series.size())) * 137 % 360,
                           190, colours.window.lightness() < 128 ? 175 : 85);
}

void drawCharacter(QPainter& painter, const QRectF& area, const Character& character, Mood mood) {
    constexpr int variants = 6;
    const int number = qChecksum(character.name.toUtf8());
    QStringList layers =
        character.face.isEmpty()
            ? QStringList{QString("robot-%1").arg(1 + number % variants),
                          QString("topper-%1").arg(1 + number / variants % variants)}
            : QStringList{character.face};
    layers << "mood-" + QStringList{"calm", "happy", "sad", "oops"}.at(static_cast<int>(mood));
    for (const QString& layer : std::as_const(layers)) {
        // Use the dark theme's brighter colours, which stand out from the outlines in either theme.
        art::draw(painter, "players/" + layer, area,
                  colourOf(character, theme::colours(theme::Mode::Dark)));
    }
}

} // namespace playbench
