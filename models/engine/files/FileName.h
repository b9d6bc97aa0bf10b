#pragma once

#include <QString>

namespace playbench {

/// The nearest name that a file can have on every system, since files travel. Windows is the
/// strictest: it refuses some punctuation, a dot or space at the end, and devices such as CON.
QString legalFileName(QString name);

} // namespace playbench
