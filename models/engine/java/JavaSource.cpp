#include "models/engine/java/JavaSource.h"

#include "models/engine/formats/TextFile.h"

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

const JavaSource* sourceAt(const QString& place, const std::vector<JavaSource>& sources) {
    // The compiler names a file after its class, whatever the student called it.
    const QString type = place.section('.', 0, 0);
    const QRegularExpression declaration(R"(\b(class|enum|interface|record)\s+)" +
                                         QRegularExpression::escape(type) + R"(\b)");
    const auto source = std::ranges::find_if(sources, [&](const JavaSource& candidate) {
        return candidate.isNamedFor(type) || candidate.text.contains(declaration);
    });
    return type.isEmpty() || source == sources.end() ? nullptr : &*source;
}

} // namespace playbench
