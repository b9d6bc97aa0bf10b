#include "models/engine/files/FileName.h"

#include <QRegularExpression>

namespace playbench {

QString legalFileName(QString name) {
    static const QRegularExpression refused(R"([\x00-\x1f<>:"/\\|?*]|[. ]\z)");
    // Windows treats these names as devices, even with an extension.
    static const QRegularExpression device(R"(\A(CON|PRN|AUX|NUL|(COM|LPT)[0-9¹²³])(?= *(\.|\z)))",
                                           QRegularExpression::CaseInsensitiveOption);
    return name.replace(refused, "_").replace(device, R"(\1_)");
}

} // namespace playbench
