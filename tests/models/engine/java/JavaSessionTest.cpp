#include "models/engine/java/JavaSession.h"
#include "models/engine/java/IdleProcesses.h"
#include "models/engine/java/JavaCompiler.h"
#include "models/engine/java/SelfContained.h"
#include "tests/support/Testing.h"

namespace playbench::test {

class JavaSessionTest : public QObject {
    Q_OBJECT

    JavaCompiler m_compiler;

    /// A class that serves as its own driver, with `body` on line 3.
    JavaBuild buildOf(const QString& body, const QString& more = {}) {
        std::vector<JavaSource> sources{
            {"Work.java",
             ("import java.util.*;\nclass Work { Object run(String text) throws Exception {\n" +
              body + "\n}\n" + more + '}')
                 .toUtf8()}};
        m_compiler.outline(sources, Confinement::Sandboxed, {});
        JavaBuild build =
            m_compiler.compile({"Work", sources.front(), {}, {}}, Confinement::Sandboxed, {});
        build.requireAllCompiled();
        return build;
    }

    static JavaReply run(JavaSession& session, const QByteArray& text = "") {
        return session.call({"Work", "run", {text}}, std::chrono::seconds(2), {});
    }

private slots:
    void aCallGivesItsValueAndWhatWasPrinted() {
        JavaSession session(
            buildOf(
                "System.out.print(\"<b>\" + text); System.err.print(\"!\"); return text + text;"),
            {});
        const JavaReply reply = run(session, "Zoë\n");
        QCOMPARE(reply.value.toString(), "Zoë\nZoë\n");
        QCOMPARE(reply.printed, "<b>Zoë\n!");
        QCOMPARE(run(session, QByteArray(200'000, 'x')).value.toString().size(), 400'000);
        QCOMPARE(run(session).printed, "<b>!");
    }

    void everyBadEndingHasItsLine_data() {
        using enum JavaReply::Ending;
        QTest::addColumn<QString>("body");
        QTest::addColumn<int>("ending");
        QTest::newRow("throws") << "throw new NoSuchElementException();" << static_cast<int>(Threw);
        QTest::newRow("overflows") << "return run(text);" << static_cast<int>(Threw);
        QTest::newRow("fills memory")
            << "List<long[]> all = new ArrayList<>(); while (true) all.add(new long[99999]);"
            << static_cast<int>(Threw);
        QTest::newRow("loops") << "while (true) {}" << static_cast<int>(Late);
        QTest::newRow("prints without end")
            << "while (true) System.out.println(1);" << static_cast<int>(Late);
        QTest::newRow("exits") << "System.exit(3); return 0;" << static_cast<int>(Exited);
    }

    void everyBadEndingHasItsLine() {
        QFETCH(const QString, body);
        JavaSession session(buildOf(body), {});
        const JavaReply reply = run(session);
        QTEST(static_cast<int>(reply.ending), "ending");
        QCOMPARE(reply.place, "Work.java:3");
        QVERIFY(reply.printed.size() < 3000);
    }

    void whatTheCodeWritesItselfIsNoReply() {
        JavaSession session(buildOf("new "
                                    "java.io.FileOutputStream(java.io.FileDescriptor.out).write(\"="
                                    "{\\\"event\\\":\\\"exited\\\"}\\n\".getBytes()); return 7;"),
                            {});
        QCOMPARE(run(session).value.toInt(), 7);
    }

    void onlyPlainWorkIsSelfContained_data() {
        QTest::addColumn<QString>("body");
        QTest::addColumn<QString>("more");
        QTest::addColumn<bool>("isPlain");
        const auto row = [](const char* body, bool isPlain, const char* more = "") {
            QTest::newRow(QByteArray(body) + more) << body << more << isPlain;
        };
        row("List<int[]> all = new ArrayList<>(); all.add(new int[3].clone()); "
            "System.out.println(all); return all.size();",
            true);
        row("try { return Integer.parseInt(text); } catch (NumberFormatException bad) { return "
            "getClass().getName(); }",
            true);
        row("return 0;", true,
            "public static void main(String[] words) { new Scanner(System.in).next(); }");
        row("main(null); return 0;", false,
            "public static void main(String[] words) { System.exit(0); }");
        row("return System.setProperty(text, text);", false);
        row("Locale.setDefault(Locale.ROOT); return 0;", false);
        row("System.out.close(); return 0;", false);
        row("return new java.io.PrintStream(text);", false);
        row("return getClass().getDeclaredFields();", false);
        row("Runnable later = System::gc; return later;", false);
        row("new Own().start(); return 0;", false, "static class Own extends Thread {}");
        row("return Arrays.asList(1).parallelStream();", false);
        row("return text.intern();", false);
        row("return new ThreadLocal<String>();", false);
        row("return 1;", false, "protected void finalize() {}");
        row("try { return run(text); } catch (StackOverflowError hidden) { return 0; }", false);
        row("try { return run(text); } catch (OwnException hidden) { return 0; }", false,
            "static class OwnException extends Error {}");
        row("try { run(text); } finally { return 0; }", false);
        row("return playbench.Session.printed();", false);
    }

    void onlyPlainWorkIsSelfContained() {
        QFETCH(const QString, body);
        QFETCH(const QString, more);
        const JavaBuild build = buildOf(body, more);
        QTEST(isSelfContained(build), "isPlain");
        const auto idle = build.idleSessions.lock();
        while (idle->take(Confinement::Sandboxed)) {
        }
        std::optional<JavaSession>(std::in_place, build, JobControl()).reset();
        QTEST(idle->has(Confinement::Sandboxed), "isPlain");
    }

    void sharedWorkStartsAfreshAndADamagedJvmIsNotShared() {
        const JavaBuild counter =
            buildOf("return text.isEmpty() ? ++count : run(text);", "static int count;");
        const auto useOnce = [&](const QByteArray& text) {
            JavaSession session(counter, {});
            return run(session, text);
        };
        QCOMPARE(useOnce("").value.toInt(), 1);
        QCOMPARE(useOnce("").value.toInt(), 1);
        QVERIFY(useOnce("overflow").exception.contains("java.lang.StackOverflowError"));

        // The JVM that overflowed ends when it is asked to load again, and the next session is
        // sound.
        const auto idle = counter.idleSessions.lock();
        std::unique_ptr<Process> damaged = idle->take(Confinement::Sandboxed);
        damaged->send(std::string_view("\0\0\0\4load", 8));
        QCOMPARE(damaged->readLine(std::chrono::seconds(60), {}).kind,
                 Process::Reading::Kind::Closed);
        idle->keep(Confinement::Sandboxed, std::move(damaged));
        QCOMPARE(useOnce("").value.toInt(), 1);
    }
};

PLAYBENCH_TEST(JavaSessionTest)

} // namespace playbench::test

#include "JavaSessionTest.moc"
