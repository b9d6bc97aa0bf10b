#pragma once

#include "models/engine/text/RulesText.h"
#include "rules/nim/Score.h"
#include "rules/random/Random.h"

#include <QStringList>

#include <exception>
#include <string_view>

/// Words and numbers that commands and pages must put in the same way.
namespace playbench {

inline constexpr Range seedRange{"The seed", 0, maxSeed};

/// "1,234,567"
QString countText(std::uint64_t number);

/// "1 stick", "1,200 sticks".
QString countText(std::uint64_t number, std::string_view noun);

/// "99.6%". It gains decimals sooner than round up to 100% or to a tier that was not reached.
QString percentText(double rate, int decimals = 1);

/// "99.6% (99.4 to 99.7)", with as many decimals as the interval's width deserves.
QString rateText(std::uint64_t wins, std::uint64_t games);

/// Its two parts: "99.6%", and "99.4 to 99.7".
QString rateFigureText(std::uint64_t wins, std::uint64_t games);
QString intervalText(std::uint64_t wins, std::uint64_t games);

/// "98%: 25 pts"
QString tierText(Tier tier);

/// "towers of up to 5 piles of up to 9 sticks"
QString towersText(std::uint64_t piles, std::uint64_t maxSize, const NimRules& game = towerRules);
QString towersText(const PositionFactory& positions);

/// "7 5 1 3 (top first)"
QString positionText(const Position& position);

/// "Take sticks from the top pile. Whoever takes the last stick wins."
QString rulesText(const NimRules& game);

/// "Left" or "Right"
QString sideText(Side side);

/// "Ant, Bee, Cat and 5 more", when there are over `most`.
QString shortList(const QStringList& names, qsizetype most = 4);

/// Those that are not empty, a line each.
QString joinLines(QStringList texts);

QString messageOf(const std::exception_ptr& failure);

/// Another program's output with the control characters replaced, so that it cannot steer a
/// terminal.
QString printable(QString text);

inline QString printable(std::string_view text) {
    return printable(qString(text));
}

inline QString printable(const char* text) {
    return printable(QString::fromUtf8(text));
}

} // namespace playbench
