#pragma once

#include "models/engine/text/RulesText.h"
#include "rules/nim/Score.h"
#include "rules/random/Random.h"

#include <QStringList>

#include <exception>
#include <functional>
#include <string_view>

/// Formats the text that commands and pages must show in the same way.
namespace playbench {

inline constexpr Range seedRange{"The seed", 0, maxSeed};

/// Formats a number with commas: "1,234,567".
QString countText(std::uint64_t number);

/// Formats a number with its noun, singular or plural: "1 stick", "1,200 sticks".
QString countText(std::uint64_t number, std::string_view noun);

/// Formats a rate from 0 to 1 as "99.6%". It adds decimals rather than round to 0%, to 100% or to a
/// scoring tier that was not reached.
QString percentText(double rate, int decimals = 1);

/// Formats a win rate with its confidence interval: "99.6% (99.4 to 99.7)". A narrower interval
/// gets more decimals.
QString rateText(std::uint64_t wins, std::uint64_t games);

/// Formats a win rate as "99.6%", with as many decimals as its confidence interval justifies.
QString rateFigureText(std::uint64_t wins, std::uint64_t games);

/// Formats the confidence interval of a win rate, in percent: "99.4 to 99.7".
QString intervalText(std::uint64_t wins, std::uint64_t games);

/// Formats a scoring tier: "98%: 25 pts".
QString tierText(Tier tier);

/// Describes a range of Nim positions: "towers of up to 5 piles of up to 9 sticks".
QString towersText(std::uint64_t piles, std::uint64_t maxSize, const NimRules& game = towerRules);
QString towersText(const PositionFactory& positions);

/// Formats a Nim position: "7 5 1 3 (top first)".
QString positionText(const Position& position);

/// Returns a game's rules: "Take sticks from the top pile. Whoever takes the last stick wins."
QString rulesText(const NimRules& game);

/// Returns "Left" or "Right".
QString sideText(Side side);

/// Joins names with commas. A list longer than `most` is cut short: "Ant, Bee, Cat and 5 more".
QString shortList(const QStringList& names, qsizetype most = 4);

/// Joins the texts that are not empty, with a newline between them.
QString joinLines(QStringList texts);

/// Returns the first of "Ant", "Ant (2)", "Ant (3)" and so on for which `isTaken` is false.
QString uniqueName(const QString& wanted, const std::function<bool(const QString&)>& isTaken);

/// Returns the message to show the user for a stored exception.
QString messageOf(const std::exception_ptr& failure);

/// Replaces the control characters in another program's output, so that it cannot send escape codes
/// to a terminal.
QString printable(QString text);

inline QString printable(std::string_view text) {
    return printable(qString(text));
}

inline QString printable(const char* text) {
    return printable(QString::fromUtf8(text));
}

} // namespace playbench
