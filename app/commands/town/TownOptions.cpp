#include "app/commands/town/TownOptions.h"

namespace playbench {

std::vector<Option> TownOptions::options() {
    std::vector<Option> all{
        numberOption("--kids", "Kids in the town", kidsRange, settings.kids),
        {"--houses", Option::Kind::Value, "N", "Houses (default: one for every four kids)",
         [this](const std::string& text) { settings.houses = housesRange.parse(text); }},
        {"--mix", Option::Kind::Value, "NAME=PERCENT",
         "The share of kids with one preference (default: the four in turn)",
         [this](const std::string& text) { settings.mix = parseMix(text); }},
        numberOption("--rounds", "Rounds of visits and meetings", roundsRange, settings.rounds),
        seedOption(settings.seed)};
    for (Option& option : all) {
        option.read = [this, name = option.name, read = option.read](const std::string& text) {
            read(text);
            given.insert(name);
        };
    }
    return all;
}

} // namespace playbench
