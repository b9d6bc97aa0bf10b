#include "models/engine/java/Jdk.h"

#include "models/engine/process/Process.h"
#include "models/engine/process/Tools.h"
#include "rules/text/Text.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QVersionNumber>

namespace playbench {
namespace {

QString chosenJdkFolder;

bool holdsJavac(const QString& folder) {
    return !folder.isEmpty() && QFileInfo(folder + "/bin/javac").isExecutable();
}

QString findJavac() {
    for (const QString& folder : {chosenJdkFolder, qEnvironmentVariable("JAVA_HOME")}) {
        if (holdsJavac(folder)) {
            return folder + "/bin/javac";
        }
    }
    return findJavaCompiler();
}

Jdk askJavac(const JobControl& control) {
    Launch launch{findJavac(), {"-J-Xmx32m", "-J-XshowSettings:properties", "-J-version"}};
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

int Jdk::feature() const {
    const QList<int> numbers = QVersionNumber::fromString(version).segments();
    return numbers.value(numbers.value(0) == 1 ? 1 : 0);
}

void chooseJdk(const QString& folder) {
    if (!holdsJavac(folder)) {
        throw InputError("'" + folder.toStdString() +
                         "' is not a JDK: there is no bin/javac in it.");
    }
    chosenJdkFolder = QFileInfo(folder).absoluteFilePath();
}

const QString& chosenJdk() {
    return chosenJdkFolder;
}

const Jdk& findJdk(const JobControl& control) {
    static const Jdk jdk = askJavac(control);
    return jdk;
}

QString classlessText(const QString& file) {
    return QString("%1 has no class around its methods. That needs Java %2 or later, and this is "
                   "Java %3. Choose a newer JDK with --jdk or JAVA_HOME.")
        .arg(file, QString::number(firstClasslessJava), findJdk().version);
}

} // namespace playbench
