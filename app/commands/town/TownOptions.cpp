#include "app/commands/town/TownOptions.h"

#include "app/commands/Waiting.h"
#include "models/engine/text/RulesText.h"

namespace playbench {

std::vector<Option> TownOptions::options() {
    std::vector<Option> all{
        numberOption("--kids", "Kids in the town", kidsRange, m_settings.kids),
        {"--houses", Option::Kind::Value, "N", "Houses (default: one for every four kids)",
         [this](const QString& text) { m_settings.houses = parseNumber(housesRange, text); }},
        {"--mix", Option::Kind::Value, "NAME=PERCENT,…",
         "The shares of kids with some preferences; the rest have the other built-ins in turn",
         [this](const QString& text) { m_mix = text; }},
        pathOption("--preferences", "FILE",
                   "A town file that lends its scripts, so that a share can name them", m_scripts),
        numberOption("--rounds", "Rounds of visits and meetings", roundsRange, m_settings.rounds),
        seedOption(m_settings.seed),
        pathOption("FILE", "", "A town file or a roster, in place of a generated town", m_file)};
    for (Option& option : all) {
        option.read = [this, name = option.name, read = option.read](const QString& text) {
            read(text);
            m_given.insert(name);
        };
    }
    return all;
}

QList<FileRole> TownOptions::files() const {
    return {{m_file, "the town file"}, {m_scripts, "the file of preferences"}};
}

TownSettings TownOptions::read() const {
    for (const QString flag : {"--kids", "--houses", "--mix", "--preferences"}) {
        if (isGiven("FILE") && isGiven(flag)) {
            throw inputError(flag + " is for a generated town. Leave it out, or the file.");
        }
    }
    // Read in a job, so that Ctrl-C can interrupt a long file or a slow script.
    const auto job = startTask<TownSettings>([this](const JobControl& control) {
        if (isGiven("FILE")) {
            return withTownOf(m_file, m_settings, isGiven("--seed"), control);
        }
        if (isGiven("--preferences")) {
            return withScriptsOf(m_scripts, m_settings, control);
        }
        return m_settings;
    });
    await(*job, "files read");
    TownSettings settings = job->snapshot();
    try {
        settings.mix = isGiven("--mix") ? parseMix(m_mix, settings.preferences()) : Shares();
    } catch (const InputError& error) {
        throw inputError("--mix: " + messageOf(error));
    }
    return settings;
}

} // namespace playbench
