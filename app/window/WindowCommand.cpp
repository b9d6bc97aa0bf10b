#include "app/window/WindowCommand.h"

#include "app/commands/JavaOptions.h"
#include "app/window/EventLoop.h"
#include "app/window/MainWindow.h"
#include "app/window/PageList.h"
#include "app/window/SettingsMigration.h"
#include "app/window/TextSize.h"
#include "models/engine/text/RulesText.h"
#include "models/platform/Platform.h"
#include "models/support/SettingsStore.h"
#include "rules/text/Text.h"

#include <QApplication>
#include <QDir>

#include <iostream>

namespace playbench {
namespace {

QStringList startupMessages;

/// A Qt message handler that replaces Qt's fatal "no display" message, which advises reinstalling.
/// Starting Qt is the only sure way to find out whether there is a display.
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
    const QStringList names = startPageNames();
    return {textOption("FILE", "", "A file to open", m_file),
            jdkOption(),
            {"--page", Option::Kind::Value, "NAME", "Open on this page: " + names.join(", "),
             [this, names](const QString& name) {
                 m_page = qString(lowerCase(name.toStdString()));
                 if (!names.contains(m_page)) {
                     throw inputError("Unknown page " + inQuotes(name) + "." +
                                      didYouMean(name, names) + " The pages are " +
                                      names.join(", ") + ".");
                 }
             }}};
}

void WindowCommand::run() {
    const ChosenFile file =
        m_file.isEmpty() ? ChosenFile() : identifyFile(QDir::fromNativeSeparators(m_file));
    const QString filePage = m_file.isEmpty() ? "" : pageForFile(file);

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
    const QString asked = m_page.isEmpty() ? filePage : m_page;
    MainWindow window(asked.isEmpty() ? MainWindow::rememberedPage() : asked);
    window.show();
    if (!m_file.isEmpty()) {
        window.openOnPage(file);
    }
    runEventLoop();
}

} // namespace playbench
