#include "models/engine/java/JavaSource.h"

#include "models/engine/files/TextFile.h"

#include <QRegularExpression>
#include <QStringDecoder>

namespace playbench {
namespace {

QString decodeSource(const QByteArray& bytes) {
    QStringDecoder decoder(
        QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8),
        QStringConverter::Flag::Stateless);
    QString text = decoder.decode(bytes);
    if (decoder.hasError()) {
        text = fromWindows1252(bytes.startsWith("\xEF\xBB\xBF") ? bytes.mid(3) : bytes);
    }
    return text.replace("\r\n", "\n").replace('\r', '\n');
}

} // namespace

JavaSource::JavaSource(QString filePath, const QByteArray& bytes)
    : path(std::move(filePath)), text(decodeSource(bytes)) {}

bool JavaSource::isNamedFor(const QString& type) const {
    return path.contains(QRegularExpression("(^|[/_])" + QRegularExpression::escape(type) +
                                            R"(([- (][^/]*)?\.(?i)java( \(entry \d+\))?$)"));
}

} // namespace playbench
