#pragma once

#include "models/engine/nim/analyse/Audit.h"

namespace playbench {

/// Returns the audit's one-line result, such as "take-all wins 76.1% against random, 10 points".
QString auditHeadline(const AuditResult& result);

/// Returns short paragraphs that say how exact the win rate is, how many mistakes were found, and
/// whether the player is inconsistent.
QStringList auditFindings(const AuditResult& result);

/// The problem that a player's author should fix first: a ban, or else the smallest forfeit, or
/// else the smallest blunder.
struct MainProblem {
    QString title;
    QString text;
    std::optional<Position> tower = std::nullopt;
    Sticks winning = 0; ///< the winning move that a blunder missed; 0 for other problems
    QString place = {}; ///< the file and line in the student's code, if known
};

/// Returns the problem to fix first, or nullopt if the audit found no ban, forfeit or blunder.
std::optional<MainProblem> mainProblemOf(const AuditResult& result);

/// Describes a kind of blunder, such as "A pile of 2 or more on one single stick".
QString blunderKindText(BlunderKind kind);

/// Describes a blunder, the best move and its reason: "On the tower 2 1 it took 2, and gave the win
/// away. Take 1 and leave 1. That leaves …"
QString blunderText(const Finding& blunder);

} // namespace playbench
