// For macOS, and any other system with no /proc and no prctl. It has been tried only on Linux.

#include "models/platform/Platform.h"
#include "models/platform/unix/Kernel.h"

#include <QDir>

#include <unistd.h>

namespace playbench::platform {

const Conventions& conventions() {
    static const Conventions posix{
        .shell = Shell::Posix,
        .fileNames = Qt::CaseInsensitive,
        .programSuffix = {},
        .temporaryVariable = "TMPDIR",
        .pythonNames = {"python3"},
        .jdkFolders = {"/Library/Java/JavaVirtualMachines/*/Contents/Home",
                       QDir::homePath() + "/Library/Java/JavaVirtualMachines/*/Contents/Home",
                       "/opt/homebrew/opt/openjdk*", "/usr/local/opt/openjdk*"},
        .whereJdk = "on a Mac: brew install openjdk",
        .wherePython = "on a Mac: xcode-select --install",
        .whereCppCompiler = "on a Mac: xcode-select --install",
        .whyNoBubblewrap = "bubblewrap, which makes it, runs only on Linux"};
    return posix;
}

void kernel::closeFrom(int firstDescriptor) {
    constexpr long mostWorthTrying = 65'536; // the limit can be in the billions
    const long limit = sysconf(_SC_OPEN_MAX);
    const long end = limit < 0 ? mostWorthTrying : std::min(limit, mostWorthTrying);
    for (int number = firstDescriptor; number < end; ++number) {
        close(number);
    }
}

pid_t kernel::forkAgain() {
    return fork();
}

// POSIX has no way to do these. So only the program's process group ends with it, and its time is
// counted by the clock.

void kernel::adoptOrphans() {}

bool kernel::killChildren() {
    return false;
}

void kernel::endWithParent() {}

Usage kernel::usageBelow(pid_t /*parent*/) {
    return {};
}

std::uint64_t kernel::dataSize() {
    return 64 * mebibyte; // it cannot be asked for, so this errs on the high side
}

} // namespace playbench::platform
