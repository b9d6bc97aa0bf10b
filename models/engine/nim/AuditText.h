#pragma once

#include "models/engine/nim/Audit.h"

namespace playbench {

/// "76.1% against random, 10 points"
QString auditHeadline(const AuditResult& result);

/// How sure the rate is, the counts, and anything odd, a sentence or two each.
QStringList auditFindings(const AuditResult& result);

/// "On 2 1 it took 2. Take 1 and leave 1. That leaves …"
QString blunderText(const Finding& blunder);

} // namespace playbench
