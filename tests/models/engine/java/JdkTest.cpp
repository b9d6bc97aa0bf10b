#include "models/engine/java/Jdk.h"

#include "tests/support/Players.h"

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
        QCOMPARE(jdksIn(patterns), QStringList());
        const QString old = install("Program Files/zulu-8", "1.8.0_402", "javac");
        install("Program Files/jre-25", "25", "java");
        QCOMPARE(jdksIn(patterns), QStringList{old});
        const QString newer = install("Program Files/jdk-9", "9.0.4", "javac");
        const QString newest = install("mac/a-21.jdk/Home", "21.0.2", "javac");
        QCOMPARE(jdksIn(patterns), (QStringList{newest, newer, old}));
    }

    void aJavacThatDoesNotAnswerIsNoJdk() {
        SKIP_ON("windows", "The stub is a shell script.");
        const QTemporaryDir root;
        QFile::setPermissions(
            writeFile(root.filePath("bin/javac"),
                      "#!/bin/sh\necho Unable to locate a Java Runtime. >&2; exit 1\n"),
            QFile::Permissions(0x7755));
        const QStringList audit{"audit",
                                writeFile(root.filePath("TowerNimPlayer.java"), javaPlayer()),
                                "--piles", "1", "--no-sandbox"};
        const auto run = [&](const QString& path, const QStringList& flags = {}) {
            return finish(*startPlaybench(
                audit + flags,
                {{"PATH", path}, {"JAVA_HOME", root.path()}, {"HOME", root.path()}}));
        };
        const QString stubFirst = root.filePath("bin:") + findJdk().home + "/bin";
        QCOMPARE(run(stubFirst).status, 0);
        VERIFY_CONTAINS(run(stubFirst, {"--jdk", root.path()}).err, "is not a working JDK");
        VERIFY_CONTAINS(run(root.filePath("bin")).err, "Install a JDK");

        QVERIFY(QDir(root.path()).mkdir(".jdks"));
        QVERIFY(QFile::link(findJdk().home, root.filePath(".jdks/real")));
        SKIP_ON("posix", "It looks in a Mac's folders.");
        QCOMPARE(run(root.filePath("bin")).status, 0);
    }
};

PLAYBENCH_TEST(JdkTest)

} // namespace playbench::test

#include "JdkTest.moc"
