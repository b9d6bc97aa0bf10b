#include "models/engine/java/Jdk.h"

#include "models/engine/process/Process.h"
#include "models/engine/text/RulesText.h"
#include "models/platform/Platform.h"

#include <QDir>
#include <QRegularExpression>
#include <QSettings>
#include <QStandardPaths>
#include <QVersionNumber>

namespace playbench {
namespace {

QString chosenJdkFolder;

QString javacIn(const QString& folder) {
    return Jdk{folder, {}}.tool("javac");
}

bool holdsJavac(const QString& folder) {
    return !folder.isEmpty() && QFileInfo(javacIn(folder)).isExecutable();
}

QStringList foldersMatching(const QString& pattern) {
    const qsizetype star = pattern.indexOf('*');
    if (star < 0) {
        return {pattern};
    }
    const qsizetype start = pattern.lastIndexOf('/', star) + 1;
    const QString name = pattern.sliced(start).section('/', 0, 0);
    QStringList folders;
    for (const QFileInfo& match :
         QDir(pattern.first(start)).entryInfoList({name}, QDir::Dirs | QDir::NoDotAndDotDot)) {
        folders << match.filePath() + pattern.sliced(start + name.size());
    }
    return folders;
}

/// Reads a JDK's version from its `release` file, since running each JDK would take seconds.
QVersionNumber statedVersion(const QString& folder) {
    const QSettings release(folder + "/release", QSettings::IniFormat);
    return QVersionNumber::fromString(release.value("JAVA_VERSION").toString());
}

/// Returns the javac programs to try, the preferred one first.
QStringList javacCandidates() {
    if (!chosenJdkFolder.isEmpty()) {
        return {javacIn(chosenJdkFolder)};
    }
    QStringList candidates;
    if (const QString home = qEnvironmentVariable("JAVA_HOME"); holdsJavac(home)) {
        candidates << javacIn(home);
    }
    for (const QString& folder :
         qEnvironmentVariable("PATH").split(QDir::listSeparator(), Qt::SkipEmptyParts)) {
        candidates << QStandardPaths::findExecutable("javac", {folder});
    }
    for (const QString& folder : jdksIn(platform::conventions().jdkFolders)) {
        candidates << javacIn(folder);
    }
    candidates.removeAll(QString());
    candidates.removeDuplicates();
    return candidates;
}

/// Runs javac to learn its JDK's folder and version. Throws StartError if it is not a working JDK.
Jdk askJavac(const QString& javac, const JobControl& control) {
    Launch launch{javac,
                  {"-J-Xmx32m", "-J-Dfile.encoding=UTF-8", "-J-Dstderr.encoding=UTF-8",
                   "-J-XshowSettings:properties", "-J-version"}};
    launch.mergeErrors = true;
    const QString output = runToEnd(launch, std::chrono::seconds(30), control).output;
    const auto property = [&](const QString& name) {
        return QRegularExpression("^ +" + name + " = (.+)$", QRegularExpression::MultilineOption)
            .match(output)
            .captured(1);
    };
    // Java 8 names the JRE inside its JDK.
    const QString home = property("java.home").remove(QRegularExpression(R"([/\\]jre$)"));
    Jdk jdk{QFileInfo(home).canonicalFilePath(), property("java.version")};
    if (jdk.home.isEmpty() || !QFileInfo(jdk.tool("javac")).isExecutable()) {
        throw StartError(QString("'%1' is not a working JDK. It said: %2")
                             .arg(javac, output.left(500).simplified()));
    }
    return jdk;
}

/// Returns the first JDK whose javac really runs. macOS has a /usr/bin/javac even with no JDK.
Jdk firstWorkingJdk(const JobControl& control) {
    QString firstFailure;
    for (const QString& javac : javacCandidates()) {
        try {
            return askJavac(javac, control);
        } catch (const MachineError&) {
            throw;
        } catch (const StartError& failure) {
            if (firstFailure.isEmpty()) {
                firstFailure = messageOf(failure);
            }
        }
    }
    const QString advice =
        "Install a JDK, version 8 or later (" + platform::conventions().whereJdk + ").";
    if (firstFailure.isEmpty()) {
        throw StartError("Java code needs javac, which is not on PATH or in JAVA_HOME. " + advice);
    }
    throw MachineError(chosenJdkFolder.isEmpty() ? "Java code needs a JDK, and none was found. " +
                                                       advice + ' ' + firstFailure
                                                 : firstFailure);
}

} // namespace

int Jdk::feature() const {
    const QList<int> numbers = QVersionNumber::fromString(version).segments();
    return numbers.value(numbers.value(0) == 1 ? 1 : 0);
}

QString Jdk::tool(const QString& name) const {
    return home + "/bin/" + name + platform::conventions().programSuffix;
}

QStringList jdksIn(const QStringList& patterns) {
    QStringList folders;
    for (const QString& pattern : patterns) {
        std::ranges::copy_if(foldersMatching(pattern), std::back_inserter(folders), holdsJavac);
    }
    std::ranges::stable_sort(folders, std::greater(), statedVersion);
    return folders;
}

void chooseJdk(const QString& folder) {
    if (!holdsJavac(folder)) {
        throw inputError("'" + folder + "' is not a JDK: there is no bin/javac in it.");
    }
    chosenJdkFolder = QFileInfo(folder).absoluteFilePath();
}

const QString& chosenJdk() {
    return chosenJdkFolder;
}

const Jdk& findJdk(const JobControl& control) {
    static const Jdk jdk = firstWorkingJdk(control);
    return jdk;
}

const Jdk& findJdk(const QString& folder, const JobControl& control) {
    if (folder.isEmpty()) {
        return findJdk(control);
    }
    static std::mutex mutex;
    static std::map<QString, Jdk> known;
    const std::scoped_lock guard(mutex);
    if (!known.contains(folder)) {
        known[folder] = askJavac(javacIn(folder), control);
    }
    return known[folder];
}

std::vector<Jdk> installedJdks(const JobControl& control) {
    std::vector<Jdk> jdks{findJdk(control)};
    const QString besideUsual = QFileInfo(jdks.front().home).path() + "/*";
    for (const QString& folder :
         jdksIn(platform::conventions().jdkFolders + QStringList{besideUsual})) {
        const Jdk jdk{QFileInfo(folder).canonicalFilePath(), statedVersion(folder).toString()};
        if (!jdk.version.isEmpty() && std::ranges::count(jdks, jdk.home, &Jdk::home) == 0) {
            jdks.push_back(jdk);
        }
    }
    std::ranges::stable_sort(jdks, std::greater(), &Jdk::feature);
    return jdks;
}

QString jdkWithFeature(int feature, const JobControl& control) {
    QString oldest;
    for (const Jdk& jdk : installedJdks(control)) {
        if (jdk.feature() >= feature) {
            oldest = jdk.home;
        }
    }
    return oldest;
}

QString newerJdkAdvice() {
    return "Download a newer JDK from adoptium.net, and unpack it in a folder .jdks in your home "
           "folder. Or choose one with --jdk.";
}

QString tooOldForClasslessText(const QString& file, const Jdk& jdk) {
    return QString("%1 has no class around its methods. That needs Java %2 or later, and this is "
                   "Java %3. %4")
        .arg(file, QString::number(firstClasslessJava), jdk.version, newerJdkAdvice());
}

} // namespace playbench
