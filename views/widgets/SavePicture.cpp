#include "views/widgets/SavePicture.h"

#include "models/engine/files/OutputFile.h"
#include "views/widgets/SavePath.h"

#include <QBuffer>
#include <QSvgGenerator>

namespace playbench {

void savePicture(const QString& path, const QString& title, QSize size,
                 const std::function<void(QPaintDevice*)>& paint) {
    OutputFile file(path);
    QBuffer picture;
    if (path.endsWith(".svg", Qt::CaseInsensitive)) {
        QSvgGenerator drawing;
        drawing.setOutputDevice(&picture);
        drawing.setSize(size);
        drawing.setViewBox(QRect({}, size));
        drawing.setTitle(title.toHtmlEscaped());
        drawing.setDescription({});
        paint(&drawing);
    } else {
        QPixmap pixels(size * 2);
        pixels.setDevicePixelRatio(2);
        paint(&pixels);
        pixels.save(&picture, "PNG");
    }
    file.write(picture.data().toStdString());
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
        return QString::fromUtf8(error.what());
    }
}

} // namespace playbench
