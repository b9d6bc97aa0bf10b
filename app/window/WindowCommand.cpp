#include "app/window/WindowCommand.h"

#include "app/commands/JavaOptions.h"
#include "app/window/EventLoop.h"
#include "app/window/MainWindow.h"
#include "app/window/PageList.h"
#include "app/window/SettingsMigration.h"
#include "app/window/TextSize.h"
#include "models/platform/Platform.h"
#include "models/support/SettingsStore.h"
#include "rules/text/Text.h"

#include <QApplication>
#include <QDir>

#include <iostream>

namespace playbench {
namespace {

QStringList startupMessages;

/// Qt aborts when it cannot reach a display, and its advice is to reinstall. Asking Qt is still
/// the only sure test, so its last word is caught here.
void explainMissingDisplay(QtMsgType type, const QMessageLogContext& /*context*/,
                           const QString& message) {
    if (type != QtFatalMsg) {
        startupMessages << message;
        return;
    }
    std::cerr << "playbench: There is no display to open the window on.\n"
                 "The commands need none: try 'playbench gauntlet', or 'playbench --help' for all "
                 "of them.\n";
    if (qEnvironmentVariableIsSet("DISPLAY") || qEnvironmentVariableIsSet("WAYLAND_DISPLAY") ||
        qEnvironmentVariableIsSet("QT_QPA_PLATFORM")) {
        std::cerr << "Qt said: " << startupMessages.join(' ').simplified().toStdString() << '\n';
    }
    std::_Exit(1);
}

} // namespace

Command::About WindowCommand::about() const {
    return {"playbench", "Tower Nim, Halloween and two games. With no command, the window opens.",
            "playbench --page halloween"};
}

std::vector<Option> WindowCommand::options() {
    std::vector<std::string> names = pageNames();
    names.emplace_back(MainWindow::questions);
    return {textOption("FILE", "", "A file to open", m_file),
            jdkOption(),
            {"--page", Option::Kind::Value, "NAME", "Open on this page: " + joinWords(names, ", "),
             [this, names](const std::string& name) {
                 m_page = lowerCase(name);
                 if (std::ranges::count(names, m_page) == 0) {
                     throw InputError("Unknown page " + inQuotes(name) + "." +
                                      didYouMean(name, names) + " The pages are " +
                                      joinWords(names, ", ") + ".");
                 }
             }}};
}

void WindowCommand::run() {
    const QString file = QDir::fromNativeSeparators(QString::fromStdString(m_file));
    const std::string filePage = file.isEmpty() ? "" : pageForFile(file, isDownload(file));

    platform::leaveOwnTerminal();
    int argumentCount = 1;
    const QtMessageHandler usualHandler = qInstallMessageHandler(explainMissingDisplay);
    std::optional<QApplication> application;
    const auto start = [&] { application.emplace(argumentCount, &m_program); };
    const int wanted = [] {
        const SettingsStore stored;
        return textsize::chosen();
    }();
    textsize::startAt(wanted, start);
    // Only now is the screen known, and it may be smaller than last time.
    if (const int fitting = textsize::fitting(wanted, *QApplication::primaryScreen());
        fitting != wanted) {
        textsize::startAt(fitting, start);
    }
    qInstallMessageHandler(usualHandler);

    QGuiApplication::setDesktopFileName("playbench");

    const SettingsStore settings;
    migrateSettings();
    const std::string asked = m_page.empty() ? filePage : m_page;
    MainWindow window(asked.empty() ? MainWindow::rememberedPage() : asked);
    window.show();
    if (!file.isEmpty()) {
        window.open(file);
    }
    runEventLoop();
}

} // namespace playbench
