#include "models/engine/java/Jdk.h"

#include "models/engine/process/Process.h"
#include "models/engine/process/Tools.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace playbench {
namespace {

Jdk askJavac(const JobControl& control) {
    Launch launch{findJavaCompiler(), {"-J-Xmx32m", "-J-XshowSettings:properties", "-J-version"}};
    launch.mergeErrors = true;
    const QString said = runToEnd(launch, std::chrono::seconds(30), control).output;
    const auto property = [&](const QString& name) {
        return QRegularExpression("^ +" + name + " = (.+)$", QRegularExpression::MultilineOption)
            .match(said)
            .captured(1);
    };
    // Java 8 names the JRE inside its JDK.
    const QString home = property("java.home").remove(QRegularExpression("/jre$"));
    Jdk jdk{QFileInfo(home).canonicalFilePath(), property("java.version")};
    if (jdk.home.isEmpty() || !QFileInfo(jdk.tool("javac")).isExecutable()) {
        throw MachineError(QString("'%1' does not lead to a working JDK. It said: %2")
                               .arg(launch.program, said.left(500).trimmed()));
    }
    return jdk;
}

} // namespace

const Jdk& findJdk(const JobControl& control) {
    static const Jdk jdk = askJavac(control);
    return jdk;
}

} // namespace playbench
