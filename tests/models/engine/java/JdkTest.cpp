#include "models/engine/java/Jdk.h"

#include "tests/support/Program.h"

namespace playbench::test {

class JdkTest : public QObject {
    Q_OBJECT

private slots:
    void theNewestInstalledOneIsFound() {
        const QTemporaryDir root;
        const auto install = [&](const QString& folder, const QByteArray& version,
                                 const QString& tool) {
            const QString home = root.filePath(folder);
            writeFile(home + "/release",
                      "IMPLEMENTOR=\"Any\"\r\nJAVA_VERSION=\"" + version + "\"\r\n");
            QFile::setPermissions(writeFile(Jdk{home, {}}.tool(tool), ""),
                                  QFile::Permissions(0x7755));
            return home;
        };
        const QStringList patterns{root.filePath("Program Files/*"), root.filePath("mac/*/Home")};
        QCOMPARE(newestJdkIn(patterns), "");
        const QString old = install("Program Files/zulu-8", "1.8.0_402", "javac");
        install("Program Files/jre-25", "25", "java");
        QCOMPARE(newestJdkIn(patterns), old);
        install("Program Files/jdk-9", "9.0.4", "javac");
        const QString newest = install("mac/a-21.jdk/Home", "21.0.2", "javac");
        QCOMPARE(newestJdkIn(patterns), newest);
    }
};

PLAYBENCH_TEST(JdkTest)

} // namespace playbench::test

#include "JdkTest.moc"
