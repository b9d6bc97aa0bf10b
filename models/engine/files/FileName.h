#pragma once

#include <QString>

namespace playbench {

/// Changes a file name so that it is legal on every system. Windows is the strictest: it rejects
/// some punctuation, a final dot or space, and device names such as CON.
QString legalFileName(QString name);

} // namespace playbench
