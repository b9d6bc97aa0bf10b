#include "app/commands/JavaOptions.h"

#include "models/engine/java/Jdk.h"

namespace playbench {

Option jdkOption() {
    return {"--jdk", Option::Kind::Value, "DIR",
            "The JDK to use, in place of JAVA_HOME's or the one on PATH",
            [](const QString& folder) { chooseJdk(folder); }};
}

Option libraryOption(QStringList& target) {
    return {"--lib", Option::Kind::Repeated, "PATH",
            "A jar, or a folder of classes, to compile and run with; may be repeated",
            [&target](const QString& jar) { target << jar; }};
}

Option noSandboxOption(Confinement& target) {
    return {"--no-sandbox", Option::Kind::Switch, "",
            "Run Java code without the sandbox, with full access to your files",
            [&target](const QString&) { target = Confinement::Unconfined; }};
}

} // namespace playbench
