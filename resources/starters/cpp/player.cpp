// A Tower Nim player. Change choose(); the rest talks to the referee.
#include <cstdlib>
#include <iostream>
#include <sstream>
#include <string>
#include <vector>

// Returns how many sticks to take, from 1 to piles[0]. The top pile comes first.
int choose([[maybe_unused]] const std::vector<int>& piles) {
    return 1;
}

int main() {
    const char* game = std::getenv("PLAYBENCH_GAME");
    if (game != nullptr && std::string(game) != "tower") {
        std::cerr << "This player is written for Tower Nim, and cannot play another game.\n";
        return 1;
    }
    // std::cout is for answers only. To debug, write to std::cerr.
    for (std::string line; std::getline(std::cin, line);) {
        std::istringstream words(line);
        std::vector<int> piles;
        for (int pile = 0; words >> pile;) {
            piles.push_back(pile);
        }
        std::cout << choose(piles) << '\n' << std::flush;
    }
}
