#include "models/engine/scores/StoreSchema.h"

namespace playbench {

// People have stores that were made by these steps: add a step, and never change one.
const StoreSchema& gameSchema() {
    static const StoreSchema steps{{
        R"(CREATE TABLE balloon_scores (
               id INTEGER PRIMARY KEY,
               finished TEXT NOT NULL,
               score INTEGER NOT NULL CHECK (score BETWEEN 0 AND 120),
               presses INTEGER NOT NULL CHECK (presses >= score)))",
        R"(CREATE TABLE memory_scores (
               id INTEGER PRIMARY KEY,
               finished TEXT NOT NULL,
               pairs INTEGER NOT NULL CHECK (pairs BETWEEN 2 AND 26),
               turns INTEGER NOT NULL CHECK (turns >= pairs),
               turns_on_seen_cards INTEGER NOT NULL CHECK (turns_on_seen_cards >= 0),
               seed INTEGER NOT NULL CHECK (seed >= 0)))",
        R"(CREATE TABLE unfinished_games (
               id TEXT PRIMARY KEY,
               saved TEXT NOT NULL,
               game TEXT NOT NULL,
               set_aside INTEGER NOT NULL DEFAULT 0))",
    }};
    return steps;
}

} // namespace playbench
