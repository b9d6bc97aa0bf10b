#include "models/engine/java/JavaSource.h"

#include "models/engine/files/TextFile.h"

#include <QRegularExpression>

namespace playbench {

JavaSource::JavaSource(QString filePath, const QByteArray& bytes)
    : path(std::move(filePath)), text(decoderFor(bytes).decode(bytes)) {
    text.replace("\r\n", "\n").replace('\r', '\n');
}

bool JavaSource::isNamedFor(const QString& type) const {
    return path.contains(QRegularExpression("(^|[/_])" + QRegularExpression::escape(type) +
                                            R"(([- (][^/]*)?\.(?i)java( \(entry \d+\))?$)"));
}

} // namespace playbench
