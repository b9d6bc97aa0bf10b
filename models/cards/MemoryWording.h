#pragma once

#include "rules/cards/MemoryGame.h"

#include <QString>

namespace playbench {

/// "Bo the Burnymon"
QString creatureText(const ForneymonCard& card);

/// What two unequal cards differ in, and what they share, as the end of a sentence.
QString differenceText(const ForneymonCard& a, const ForneymonCard& b);

/// What the last flip of a game showed.
QString flipText(const MemoryGame& game);

/// A finished game alone against par, and how many of its turns went on cards already seen.
QString parText(const MemoryGame& game);

} // namespace playbench
