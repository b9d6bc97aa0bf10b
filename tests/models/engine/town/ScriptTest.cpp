#include "models/engine/town/ScriptRunner.h"
#include "models/engine/town/TownRun.h"
#include "rules/town/TownDraft.h"
#include "tests/support/Program.h"

namespace playbench::test {

class ScriptTest : public QObject {
    Q_OBJECT

    const JobControl m_control;
    const std::vector<Basket> m_baskets{makeOrangeBasket(1), makeAppleBasket(2, "red"),
                                        makeOrangeBasket(3)};

    VerdictTable verdictsOf(const std::string& script) const {
        return runScript(scriptedPreference("mine", script), m_baskets, m_control);
    }

    static std::shared_ptr<const Town> withTwins(const Town& town) {
        TownDraft draft(town, town.startingHoldings());
        for (const Preference& builtIn : builtInPreferences()) {
            draft.preferences.push_back(
                scriptedPreference("js " + builtIn.name, scriptOf(builtIn)));
        }
        for (TownDraft::Row& kid : draft.kids) {
            kid.preference += builtInPreferences().size();
        }
        return std::make_shared<Town>(draft.build());
    }

private slots:
    void eachBuiltInAndItsTwinGiveIdenticalRuns() {
        Town town = generateTown(400, 60, 8);
        for (const std::int64_t count : {0, 1, 49, 2'147'483'646, 2'147'483'647}) {
            town.addHouse("House", makeOrangeBasket(count));
            town.addHouse("House", makeAppleBasket(count, "golden"));
            town.addHouse("House", makeAppleBasket(count, "rosé"));
        }
        Simulation builtIn(std::make_shared<Town>(town), 8);
        Simulation scripted = setUpTown(withTwins(town), 8, m_control);
        for (int i = 0; i < 20'000; ++i) {
            QVERIFY(builtIn.step() == scripted.step());
        }
        for (std::size_t id = 0; id < builtInPreferences().size(); ++id) {
            QVERIFY(runScript(scripted.town().preferences()[id + builtInPreferences().size()],
                              town.baskets(), m_control) ==
                    tabulate(town.preferences()[id].valuation, town.baskets()));
        }
    }

    void anyWayOfWritingAFunctionWillDo() {
        for (const char* script : {"(a, b) => 'Equal';", "function (a, b) { return Equal; } // x",
                                   "function mine(a, b) { return 'Equal'; }"}) {
            QVERIFY2(verdictsOf(script) == VerdictTable(9, Verdict::Equal), script);
        }
    }

    void aFaultIsReportedWithItsBasketsAndLine_data() {
        QTest::addColumn<QString>("act");
        QTest::addColumn<QString>("report");
        const QString pair = "'mine', offered 3 oranges while holding 2 red apples, ";
        QTest::newRow("syntax") << "return ) 1" << "Line 3 of 'mine' has a SyntaxError";
        QTest::newRow("throw") << "throw new Error('no')"
                               << "Line 3 of " + pair + "threw Error: no.";
        QTest::newRow("throw text") << "throw 'Equal'" << pair + "threw \"Equal\"";
        QTest::newRow("typo") << "return hold.count"
                              << "Line 3 of " + pair + "threw ReferenceError";
        QTest::newRow("wrong value") << "return true" << pair + "returned true. Return \"Better\"";
        QTest::newRow("no value") << "return" << pair + "returned undefined";
        QTest::newRow("loop") << "for (;;) {}" << pair + "ran out of time";
        QTest::newRow("tail calls") << "const f = () => f(); f()" << pair;
        QTest::newRow("allocation") << "'x'.repeat(1e9).split('')" << pair + "ran out of memory";
        QTest::newRow("chance") << "Math.random()"
                                << "Line 3 of " + pair + "threw Error: Math.random";
        QTest::newRow("clock") << "new Date()" << "Date is not available";
        QTest::newRow("network") << "new XMLHttpRequest()" << "XMLHttpRequest is not defined";
        QTest::newRow("tampering") << "held.count = 9" << pair + "threw TypeError";
        QTest::newRow("memory of its own")
            << "if (calls++ > 0) return 'Worse'" << pair + "said Equal the first time and Worse";
    }

    void aFaultIsReportedWithItsBasketsAndLine() {
        QFETCH(QString, act);
        QFETCH(QString, report);
        const QString script = "let calls = 0; (offered, held) => {\n"
                               "  if (offered.count === 3 && held.count === 2) {\n" +
                               act + "\n}\nreturn 'Equal'; }";
        VERIFY_CONTAINS(refusal([&] { verdictsOf(script.toStdString()); }), report);
    }

    void aScriptThatFillsItsMemoryIsToldSo() {
        SKIP_ON("posix", "It can only guess at the memory in use.");
        // This stops short of the limit, so its time runs out first on any computer.
        VERIFY_CONTAINS(
            refusal([&] { verdictsOf("() => { const all = new ArrayBuffer(1e8); for (;;) {} }"); }),
            "out of memory");
        VERIFY_CONTAINS(refusal([&] { verdictsOf("() => { for (;;) [1, 2, {}]; }"); }),
                        "ran out of time");
#ifdef __SANITIZE_ADDRESS__
        QSKIP("The sanitizer needs memory of its own, and ends a process that is at its limit.");
#endif
        for (const char* script : {"() => { for (const all = []; ;) all.push('x'.repeat(1e6)); }",
                                   "() => { for (const all = []; ;) all.push({}); }"}) {
            VERIFY_CONTAINS(refusal([&] { verdictsOf(script); }), "out of memory");
        }
    }

    void theWorkerReportsAFaultAsAWholeLine() {
        for (const char* script : {"return )", "() => { for (;;) {} }"}) {
            const QJsonObject request{{"script", script}, {"baskets", QJsonArray{"any"}}};
            const QString report =
                runPlaybench({"script-worker"}, QJsonDocument(request).toJson()).out;
            QVERIFY2(report.contains("cause") && report.endsWith("}\n"), qUtf8Printable(report));
        }
    }

    void aScriptMustBeAFunction() {
        VERIFY_CONTAINS(refusal([&] { verdictsOf("42"); }), "must end with a function");
        VERIFY_CONTAINS(refusal([&] { verdictsOf("while (true) {}"); }), "ran out of time");
    }

    void scriptsNeedAtMostAThousandBaskets() {
        Town town = generateTown(4, 0, 1);
        for (int count = 100; count < 1100; ++count) {
            town.addHouse("House", makeOrangeBasket(count));
        }
        VERIFY_CONTAINS(refusal([&] { setUpTown(withTwins(town), 1, m_control); }),
                        "at most 1,000 different baskets");
    }

    void theCommandRunsATownFilesScriptsWithItsSeed() {
        const QString path = PLAYBENCH_SOURCE "/resources/towns/rock-paper-scissors.json";
        const QJsonObject json = runPlaybench({"halloween", path, "--json"}).json();
        QCOMPARE(json["seed"], 31);
        QCOMPARE(json["preferences"][0]["name"], "colour-wheel");
        QCOMPARE(runPlaybench({"halloween", path, "--json", "--seed", "2"}).json()["seed"], 2);
    }
};

PLAYBENCH_TEST(ScriptTest)

} // namespace playbench::test

#include "ScriptTest.moc"
