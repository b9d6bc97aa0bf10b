#include "rules/nim/Players.h"

#include "rules/text/Text.h"

namespace playbench {

std::vector<BuiltInPlayer> builtInPlayers() {
    return {TowerNimPlayer{}, RandomPlayer{},   TakeAllPlayer{},
            TakeOnePlayer{},  LeaveOnePlayer{}, NoisyPlayer{10}};
}

std::optional<BuiltInPlayer> findBuiltInPlayer(std::string_view name) {
    const std::string wanted = lowerCase(joinWords(splitWords(name)));
    if (constexpr std::string_view noisy = "noisy-"; wanted.starts_with(noisy)) {
        constexpr Range percentRange{"The P in noisy-P", 0, 100};
        return NoisyPlayer{
            static_cast<std::uint32_t>(percentRange.parse(wanted.substr(noisy.size())))};
    }
    for (const BuiltInPlayer& player : builtInPlayers()) {
        if (toText(player) == wanted) {
            return player;
        }
    }
    return std::nullopt;
}

BuiltInPlayer parseBuiltInPlayer(std::string_view name) {
    if (const auto player = findBuiltInPlayer(name)) {
        return *player;
    }
    std::vector<std::string> names;
    for (const BuiltInPlayer& player : builtInPlayers()) {
        names.push_back(toText(player));
    }
    throw InputError("Unknown player " + inQuotes(name) + "." + didYouMean(name, names) +
                     " The built-in players are " + joinWords(names, ", ") +
                     " (or any percentage from 0 to 100).");
}

std::string toText(const BuiltInPlayer& player) {
    return std::visit([](const auto& chosen) { return chosen.toString(); }, player);
}

bool rollsDice(const BuiltInPlayer& player) {
    return std::holds_alternative<RandomPlayer>(player) ||
           std::holds_alternative<NoisyPlayer>(player);
}

void checkCanPlay(const BuiltInPlayer& player, const PositionFactory& positions) {
    const auto* noisy = std::get_if<NoisyPlayer>(&player);
    if (std::holds_alternative<TowerNimPlayer>(player) ||
        (noisy != nullptr && noisy->percent < 100)) {
        positions.requireSolved(toText(player));
    }
}

Sticks getMove(const BuiltInPlayer& player, Turn turn) {
    return std::visit([&](const auto& chosen) { return chosen.getMove(turn); }, player);
}

} // namespace playbench
