#include "app/commands/CommandLine.h"

#include "app/commands/CommandList.h"
#include "app/commands/Console.h"
#include "app/commands/ManualPage.h"
#include "app/commands/Waiting.h"
#include "models/engine/text/Wording.h"

#include <CLI/CLI.hpp>
#include <QCoreApplication>
#include <QFileInfo>

#include <iostream>

namespace playbench {
namespace {

Commands makeCommands() {
    Commands commands;
    for (const auto make : commandMakers) {
        commands.push_back(make());
    }
    return commands;
}

void addOption(CLI::App& app, const Option& option) {
    const auto read = [option](const std::string& text) {
        try {
            option.read(qString(text));
        } catch (const InputError& error) {
            throw inputError(option.name + ": " + messageOf(error));
        }
    };
    const std::string name = option.name.toStdString();
    const std::string help = option.help.toStdString();
    if (option.kind == Option::Kind::Switch) {
        app.add_flag_callback(name, [read] { read(""); }, help);
        return;
    }
    const bool takesMany = option.kind == Option::Kind::Values;
    const bool takesOne = option.kind == Option::Kind::Value;
    const auto readAll = [read, takesOne, name](const CLI::results_t& texts) {
        if (takesOne && texts.size() > 1) {
            throw InputError(name + " is given more than once: as " + inQuotes(texts[0]) +
                             ", and then as " + inQuotes(texts[1]) + ". Keep one.");
        }
        std::ranges::for_each(texts, read);
        return true;
    };
    CLI::Option* added = app.add_option(name, CLI::callback_t(readAll), help);
    added->type_name(option.valueName.toStdString());
    if (takesMany) {
        added->expected(1, -1)->allow_extra_args();
    } else if (added->nonpositional()) {
        added->take_all(); // readAll words the error better
    }
}

void describe(CLI::App& app, Command& command, const QString& version) {
    app.footer("Example:\n  " + command.about().example.toStdString());
    app.set_version_flag("--version", "playbench " + version.toStdString());
    app.allow_extras(); // refuseLeftovers words the error better
    for (const Option& option : command.options()) {
        addOption(app, option);
    }
}

void refuseLeftovers(const CLI::App& app, const std::string& helpCommand) {
    std::vector<std::string> leftovers = app.remaining();
    std::erase(leftovers, "--");
    if (leftovers.empty()) {
        return;
    }
    const std::string& word = leftovers.front();
    const std::string seeHelp = " See '" + helpCommand + " --help'.";
    std::vector<std::string> names;
    if (word.starts_with('-')) {
        for (const CLI::Option* option : app.get_options()) {
            names.push_back(option->get_name());
        }
        const std::string flag = word.substr(0, word.find('='));
        throw InputError("Unknown flag " + inQuotes(flag) + "." + didYouMean(flag, names) +
                         seeHelp);
    }
    throw InputError("Unexpected argument " + inQuotes(word) + "." + seeHelp);
}

/// The first argument, unless it is a flag, must be a command or a file.
void refuseUnknownCommand(const QString& word, const Commands& commands) {
    QStringList names;
    for (const auto& command : commands) {
        if (command->about().name == word) {
            return;
        }
        if (!command->about().summary.isEmpty()) {
            names.push_back(command->about().name);
        }
    }
    if (!word.startsWith('-') && !QFileInfo::exists(word)) {
        throw inputError("There is no command or file " + inQuotes(word) + "." +
                         didYouMean(word, names) + " The commands are " + names.join(", ") + ".");
    }
}

/// Rewrites a CLI11 error, such as "--games: 1 required N missing", in plain words.
std::string reworded(const CLI::ParseError& error) {
    const std::string message = error.what();
    if (message.starts_with("--") && message.ends_with(" missing")) {
        return message.substr(0, message.find(':')) + " needs a value after it. See --help.";
    }
    return message + ". See --help.";
}

void parseAndRun(int argc, char** argv, Command& window, const QString& version) {
    CLI::App app(window.about().summary.toStdString(), "playbench");
    app.require_subcommand(0, 1);
    app.allow_windows_style_options(false); // or a path that starts with / would be a flag
    app.get_formatter()->label("SUBCOMMAND", "COMMAND");
    describe(app, window, version);
    const auto commands = makeCommands();
    for (const auto& command : commands) {
        const Command::About about = command->about();
        CLI::App* added = app.add_subcommand(about.name.toStdString(), about.summary.toStdString());
        // A command with no summary is for the program's own use, and stays out of the help.
        describe(*added->group(about.summary.isEmpty() ? "" : "Commands"), *command, version);
    }

    if (argc == 2 && argv[1] == std::string_view("--manual-page")) { // for the build
        std::cout << manualPage(window, commands, version).toStdString();
        return;
    }
    if (argc > 1) {
        refuseUnknownCommand(argv[1], commands);
    }
    try {
        app.parse(argc, argv);
    } catch (const CLI::Success& helpOrVersion) {
        app.exit(helpOrVersion);
        return;
    } catch (const CLI::ParseError& error) {
        throw InputError(reworded(error));
    }

    refuseLeftovers(app, "playbench");
    for (const auto& command : commands) {
        if (const std::string name = command->about().name.toStdString();
            app.got_subcommand(name)) {
            refuseLeftovers(*app.get_subcommand(name), "playbench " + name);
            if (argv[1] != name) {
                throw InputError("Put the command " + inQuotes(name) + " first, before " +
                                 inQuotes(argv[1]) + ".");
            }
            const QCoreApplication application(argc, argv);
            command->run();
            stopIfInterrupted();
            return;
        }
    }
    window.run();
}

} // namespace

int runCommandLine(int argc, char** argv, Command& window, const QString& version) {
    try {
        parseAndRun(argc, argv, window, version);
        flushOutput();
        return 0;
    } catch (const InputError& error) {
        std::cerr << "playbench: " << error.what() << '\n';
        return 2;
    } catch (const std::exception&) {
        printError("playbench: " + messageOf(std::current_exception()));
        return 1;
    }
}

} // namespace playbench
