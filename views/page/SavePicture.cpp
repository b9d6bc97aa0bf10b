#include "views/page/SavePicture.h"

#include "models/engine/files/OutputFile.h"
#include "views/page/SavePath.h"
#include "views/theme/Painting.h"

#include <QBuffer>
#include <QPicture>
#include <QSvgGenerator>

namespace playbench {

namespace {

constexpr int pictureMargin = 2 * theme::grid;
constexpr int pictureTitleHeight = 4 * theme::grid;
constexpr int imageScale = 2;

int heightOf(const QString& text, theme::Type type, const Picture& picture) {
    return text.isEmpty() ? 0 : wrappedHeight(text, type, picture.size.width()) + theme::grid;
}

int headingHeightOf(const Picture& picture) {
    return pictureTitleHeight + heightOf(picture.finding, theme::Type::Heading, picture);
}

QSize wholeSizeOf(const Picture& picture) {
    const int words =
        headingHeightOf(picture) + heightOf(picture.settings, theme::Type::Body, picture);
    return picture.size + QSize(2 * pictureMargin, 2 * pictureMargin + words);
}

void paintWhole(QPaintDevice& device, const Picture& picture) {
    const theme::Colours& colours = theme::colours();
    QPainter painter(&device);
    painter.fillRect(QRect({}, wholeSizeOf(picture)), colours.surface);
    painter.translate(pictureMargin, pictureMargin);
    const QRectF heading(0, 0, picture.size.width(), headingHeightOf(picture));
    drawText(painter, heading, picture.title, fittingFont(picture.title, heading.width(), 14, 24),
             colours.text, Qt::AlignTop);
    drawText(painter, heading.adjusted(0, pictureTitleHeight, 0, 0), picture.finding,
             theme::Type::Heading, colours.accent, Qt::AlignTop | Qt::TextWordWrap);
    painter.translate(heading.bottomLeft());
    drawText(painter,
             QRectF(0, picture.size.height() + theme::grid, heading.width(),
                    heightOf(picture.settings, theme::Type::Body, picture)),
             picture.settings, theme::Type::Body, colours.muted, Qt::AlignTop | Qt::TextWordWrap);
    picture.paint(painter);
}

} // namespace

Picture pictureOf(QWidget& widget, const QString& title, const QString& settings) {
    return {title, settings, widget.size(), [&widget](QPainter& painter) {
                const qreal before = magnificationOf(widget);
                setMagnification(*widget.window(), imageScale);
                widget.render(&painter, {}, {}, QWidget::DrawChildren);
                setMagnification(*widget.window(), before);
            }};
}

QImage toImage(const Picture& picture) {
    QImage image(wholeSizeOf(picture) * imageScale, QImage::Format_RGB32);
    image.setDevicePixelRatio(imageScale);
    paintWhole(image, picture);
    return image;
}

void savePicture(const QString& path, const Picture& picture) {
    OutputFile file(path);
    QBuffer bytes;
    if (path.endsWith(".svg", Qt::CaseInsensitive)) {
        QSvgGenerator drawing;
        drawing.setOutputDevice(&bytes);
        drawing.setResolution(QPicture().logicalDpiX()); // Otherwise a recorded plot is scaled.
        drawing.setSize(wholeSizeOf(picture));
        drawing.setViewBox(QRect({}, drawing.size()));
        drawing.setTitle(picture.title.toHtmlEscaped());
        drawing.setDescription(picture.settings.toHtmlEscaped());
        paintWhole(drawing, picture);
    } else {
        toImage(picture).save(&bytes, "PNG");
    }
    file.write(bytes.data());
    file.commit();
}

QString askAndSavePicture(QWidget* parent, const QString& name,
                          const std::function<void(const QString&)>& save) {
    const QString path =
        askSavePath(parent, QWidget::tr("Save the %1").arg(name.toLower()), name.toLower() + ".png",
                    {QWidget::tr("PNG picture (*.png)"), QWidget::tr("SVG drawing (*.svg)")});
    try {
        if (!path.isEmpty()) {
            save(path);
        }
        return {};
    } catch (const std::runtime_error& error) {
        return messageOf(error);
    }
}

} // namespace playbench
