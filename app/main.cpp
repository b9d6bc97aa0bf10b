#include "app/commands/CommandLine.h"
#include "app/window/WindowCommand.h"
#include "models/platform/Platform.h"

#include <QCoreApplication>

int main(int argc, char** argv) {
    playbench::platform::prepareProgram();
    QCoreApplication::setOrganizationName("playbench");
    QCoreApplication::setApplicationName("playbench");
    QCoreApplication::setApplicationVersion(PLAYBENCH_VERSION);

    playbench::WindowCommand window(argv[0]);
    return playbench::runCommandLine(argc, argv, window, PLAYBENCH_VERSION);
}
