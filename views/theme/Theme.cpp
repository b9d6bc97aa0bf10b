#include "views/theme/Theme.h"

#include "models/engine/files/Places.h"
#include "views/theme/Style.h"

#include <QApplication>
#include <QDir>
#include <QFontDatabase>
#include <QPixmapCache>
#include <QToolTip>

namespace playbench::theme {
namespace {

const Colours lightColours{
    .window = 0xf4f3f9,
    .surface = 0xffffff,
    .sunken = 0xeceaf4,
    .line = 0xd8d4e6,
    .text = 0x241e36,
    .muted = 0x665f7d,
    .accent = 0x6143d6,
    .onAccent = 0xffffff,
    .accentWash = 0xe6e0fb,
    .good = 0x17754a,
    .caution = 0x8f5c00,
    .danger = 0xbb2b3c,
    .series = {0x6143d6, 0xc75b0c, 0x0f8577, 0xc2338b, 0x1f6fd0, 0x5f8209, 0x8a6a4a}};

const Colours darkColours{
    .window = 0x17151f,
    .surface = 0x23202f,
    .sunken = 0x2f2b3f,
    .line = 0x403a56,
    .text = 0xeeebf8,
    .muted = 0xa9a2c2,
    .accent = 0xa791ff,
    .onAccent = 0x1a1233,
    .accentWash = 0x392f63,
    .good = 0x62d39b,
    .caution = 0xf0bd5a,
    .danger = 0xff8b96,
    .series = {0xa791ff, 0xffa257, 0x4fd1c0, 0xff84c9, 0x6fb7ff, 0xb5dd5c, 0xe0c3a0}};

Mode currentMode = Mode::Light;

QPalette paletteOf(const Colours& c) {
    QPalette palette(c.surface, c.window);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText,
                            QPalette::HighlightedText, QPalette::ToolTipText}) {
        palette.setColor(role, c.text);
        palette.setColor(QPalette::Disabled, role, faded(c.muted, 0.85));
    }
    palette.setColor(QPalette::Base, c.surface);
    palette.setColor(QPalette::AlternateBase, c.window);
    palette.setColor(QPalette::ToolTipBase, c.surface);
    palette.setColor(QPalette::Highlight, c.accentWash);
    // setTone() uses these roles, so labels follow a change of theme automatically.
    palette.setColor(QPalette::PlaceholderText, c.muted);
    palette.setColor(QPalette::Link, c.accent);
    palette.setColor(QPalette::LinkVisited, c.good);
    palette.setColor(QPalette::BrightText, c.danger);
    return palette;
}

void addBundledFonts() {
    if (const QString folder = besideProgram("fonts"); !folder.isEmpty()) {
        for (const QFileInfo& file : QDir(folder).entryInfoList({"*.ttf"})) {
            QFontDatabase::addApplicationFont(file.filePath());
        }
    }
}

} // namespace

void apply(Mode mode) {
    currentMode = mode;
    if (dynamic_cast<Style*>(QApplication::style()) == nullptr) {
        addBundledFonts();
        QApplication::setStyle(new Style);
        QApplication::setFont(font(Type::Body));
        // In KiB. This holds a screen of art at a few sizes.
        QPixmapCache::setCacheLimit(96 * 1024);
    }
    QApplication::setPalette(paletteOf(colours()));
    QToolTip::setPalette(QApplication::palette());
}

Mode mode() {
    return currentMode;
}

const Colours& colours(Mode of) {
    return of == Mode::Light ? lightColours : darkColours;
}

QFont font(Type type) {
    // Lato's digits are all one width, so a changing number does not jitter.
    QFont chosen(
        type == Type::Code
            ? QStringList{"DejaVu Sans Mono",
                          QFontDatabase::systemFont(QFontDatabase::FixedFont).family()}
            : QStringList{"Lato", QFontDatabase::systemFont(QFontDatabase::GeneralFont).family()});
    if (type == Type::Title) {
        chosen.setPixelSize(24);
    } else if (type == Type::Heading) {
        chosen.setPixelSize(18);
    } else {
        chosen.setPixelSize(14);
    }
    chosen.setBold(type != Type::Body && type != Type::Code);
    chosen.setHintingPreference(QFont::PreferVerticalHinting);
    return chosen;
}

QFont font(Type type, qreal pixels) {
    QFont sized = font(type);
    sized.setPixelSize(std::max(1, qRound(pixels)));
    return sized;
}

QColor faded(QColor colour, qreal opacity) {
    colour.setAlphaF(static_cast<float>(opacity));
    return colour;
}

} // namespace playbench::theme
