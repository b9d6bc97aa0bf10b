#pragma once

#include "rules/nim/NimRules.h"
#include "views/theme/Art.h"
#include "views/widgets/Field.h"

namespace playbench {

/// A drop-down list for choosing one of the games of Nim.
class GameField : public ChoiceField {
    Q_OBJECT

public:
    GameField() : ChoiceField(tr("Game"), {}) {
        for (const NimRules* game : nimGames()) {
            box()->addItem(art::icon("game-" + qString(game->name)), qString(game->title));
        }
    }

    const NimRules& game() const { return *nimGames()[static_cast<std::size_t>(choice())]; }
    void setGame(const NimRules& game) { box()->setCurrentText(qString(game.title)); }
};

/// Returns help text that gives the move rule of each game of Nim.
inline QString gamesHelp() {
    QStringList sentences;
    for (const NimRules* game : nimGames()) {
        sentences << qString(game->title) + ": " + qString(game->moveRule);
    }
    return sentences.join(' ') + ' ' + GameField::tr("Whoever takes the last stick wins.");
}

} // namespace playbench
