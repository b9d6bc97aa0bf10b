// Solves every position of Rotisserie Nim with up to 7 piles of 9, and prints how many are won.

#include "rules/nim/Rotisserie.h"
#include "rules/nim/Search.h"

#include <cstdio>

int main() {
    const playbench::Search search(playbench::rotisserieRules, 7, 9);
    long won = 0;
    for (playbench::Search::Number position = 0; position < search.size(); ++position) {
        won += search.winningTake(position) > 0 ? 1 : 0;
    }
    std::printf("{\"outcome\": %ld}\n", won);
}
