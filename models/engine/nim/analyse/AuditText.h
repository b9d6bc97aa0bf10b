#pragma once

#include "models/engine/nim/analyse/Audit.h"

namespace playbench {

/// "76.1% against random, 10 points"
QString auditHeadline(const AuditResult& result);

/// How sure the rate is, the counts, and anything odd, a sentence or two each.
QStringList auditFindings(const AuditResult& result);

/// What to mend first: a ban, or else the smallest forfeit, or else the smallest blunder.
struct AuditLead {
    QString title;
    QString text;
    std::optional<Position> tower = std::nullopt;
    Sticks winning = 0; ///< the move that a blunder missed
    QString place = {}; ///< the student's line, if one is named
};

/// Nothing when it has none of the three.
std::optional<AuditLead> auditLead(const AuditResult& result);

/// "A pile of 2 or more on one single stick"
QString blunderKindText(BlunderKind kind);

/// "On 2 1 it took 2. Take 1 and leave 1. That leaves …"
QString blunderText(const Finding& blunder);

} // namespace playbench
