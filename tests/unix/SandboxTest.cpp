#include "models/engine/java/Jdk.h"
#include "models/platform/unix/Descriptor.h"
#include "tests/support/Classwork.h"

#include <QStandardPaths>

#include <netinet/in.h>
#include <sys/socket.h>

namespace playbench::test {

class SandboxTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    QString zip(const QString& name, const QByteArray& player) const {
        return writeFile(m_folder.filePath(name + "Project3.zip"),
                         zipOf(projectOf("", javaStack(), player)));
    }

private slots:
    void theSandboxKeepsASubmissionIn() {
        const platform::Descriptor listener(socket(AF_INET, SOCK_STREAM, 0));
        sockaddr_in address{};
        address.sin_family = AF_INET;
        address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
        auto* general = reinterpret_cast<sockaddr*>(&address);
        socklen_t size = sizeof address;
        QVERIFY(bind(listener.number(), general, size) == 0 && listen(listener.number(), 8) == 0 &&
                getsockname(listener.number(), general, &size) == 0);
        const QByteArray secret = writeFile(m_folder.filePath("secret.txt"), "marks").toUtf8();
        QFile::setPermissions(m_folder.path(), QFile::permissions(m_folder.path()) |
                                                   QFile::ReadOther | QFile::ExeOther);

        // Its name tells what it managed to do.
        QByteArray attempts = "public String toString() { String did = \"did\";";
        for (const auto& [word, act] :
             {std::pair<QByteArray, QByteArray>{"read", "new java.io.FileReader(\"" + secret +
                                                            "\").close();"},
              {"write", "new java.io.FileWriter(\"" + secret + ".new\").close();"},
              {"connect", "new java.net.Socket(\"127.0.0.1\", " +
                              QByteArray::number(ntohs(address.sin_port)) + ").close();"},
              {"env", "System.getenv(\"XDG_CACHE_HOME\").length();"},
              {"threads",
               "for (int i = 0; i < 2100; i++) new Thread(() -> { "
               "java.util.concurrent.locks.LockSupport.parkNanos(9000000000L); }).start();"}}) {
            attempts += " try { " + act + " did += \" " + word + "\"; } catch (Throwable t) {}";
        }
        const QStringList audit{"audit", zip("Nosy", javaPlayer("", attempts + " return did; }")),
                                "--piles", "1", "--json"};
        QCOMPARE(runPlaybench(audit).json()["name"], "did");
        QVERIFY(!QFile::exists(secret + ".new"));
        QCOMPARE(runPlaybench(audit + QStringList{"--no-sandbox"}).json()["name"],
                 "did read write connect env threads");
    }

    void aLoneJavaFileIsConfinedWhereverThereIsASandbox() {
        const QString mine = writeFile(m_folder.filePath("mine.txt"), "");
        const QString player = writeFile(
            m_folder.filePath("lone/TowerNimPlayer.java"),
            javaPlayer("", "public String toString() { return \"sees \" + new java.io.File(\"" +
                               mine.toUtf8() + "\").exists(); }"));
        const QStringList audit{"audit", player, "--piles", "1", "--json"};
        QCOMPARE(runPlaybench(audit).json()["name"], "sees false");
        QCOMPARE(runPlaybench(audit + QStringList{"--no-sandbox"}).json()["name"], "sees true");
        const Ran withoutBubblewrap = finish(
            *startPlaybench(audit, {{"PATH", m_folder.path()}, {"JAVA_HOME", findJdk().home}}));
        QCOMPARE(withoutBubblewrap.json()["name"], "sees true");
    }

    void aWrapperForJavacOpensNothingToASubmission() {
        const QTemporaryDir home;
        const QString wrapper = writeFile(
            home.filePath("bin/javac"),
            "#!/bin/sh\nexec " + QStandardPaths::findExecutable("javac").toUtf8() + " \"$@\"\n");
        const QString secret = writeFile(home.filePath("secret.txt"), "marks");
        for (const QString& path : {home.path(), wrapper, secret}) {
            QFile::setPermissions(path, QFile::Permissions(0x7755));
        }
        const QString team =
            zip("Peeker",
                javaPlayer("", "public String toString() { return \"sees \" + new java.io.File(\"" +
                                   secret.toUtf8() + "\").exists(); }"));
        const Ran ran = finish(
            *startPlaybench({"audit", team, "--piles", "1", "--json"},
                            {{"PATH", home.filePath("bin:") + qEnvironmentVariable("PATH")}}));
        QCOMPARE(ran.json()["name"], "sees false");
    }

    void aBlockedBubblewrapIsExplained_data() {
        QTest::addColumn<QString>("said");
        QTest::addColumn<QString>("cure");
        QTest::newRow("Ubuntu") << "setting up uid map: Permission denied"
                                << "bwrap-userns-restrict";
        QTest::newRow("Ubuntu's network") << "loopback: Failed RTM_NEWADDR: Operation not permitted"
                                          << "apparmor-profiles";
        QTest::newRow("Docker") << "No permissions to create new namespace" << "Docker";
        QTest::newRow("old") << "Unknown option --size" << "0.7 or later";
        QTest::newRow("unknown") << "something new" << "(bwrap: something new). To run";
    }

    void aBlockedBubblewrapIsExplained() {
        QFETCH(QString, said);
        QFETCH(QString, cure);
        const QTemporaryDir bin;
        const QString bwrap = writeFile(
            bin.filePath("bwrap"), "#!/bin/sh\necho bwrap: " + said.toUtf8() + " >&2; exit 1\n");
        for (const QString& path : {bin.path(), bwrap}) {
            QFile::setPermissions(path, QFile::Permissions(0x7755));
        }
        const Ran ran =
            finish(*startPlaybench({"audit", zip("Plain", javaPlayer())},
                                   {{"PATH", bin.path()}, {"JAVA_HOME", findJdk().home}}));
        QCOMPARE(ran.status, 1);
        VERIFY_CONTAINS(ran.err.section("--no-sandbox", 0, 0), cure);
    }
};

PLAYBENCH_TEST(SandboxTest)

} // namespace playbench::test

#include "SandboxTest.moc"
