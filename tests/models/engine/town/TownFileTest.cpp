#include "models/engine/town/TownFile.h"
#include "models/engine/town/Roster.h"
#include "tests/support/Program.h"

#include <QStringEncoder>
#include <rapidcheck.h>

namespace playbench::test {

class TownFileTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    const QString m_clean = "role,name,basket,preference\r\n"
                            "kid,Renée O’Šea,2 rosé apples,more-fruit\r\n"
                            "kid,\"Ng, Sr.\",1 oranges,golden-primes\r\n"
                            "house,No. 9,0 oranges,\r\n";

    TownFile read(const QByteArray& content, const QString& name = "town.csv") const {
        return readTownFile(writeFile(m_folder.filePath(name), content));
    }

    QByteArray rosterOf(const Town& town) const {
        OutputFile file(m_folder.filePath("out.csv"));
        writeRoster(file, town, town.startingHoldings());
        file.commit();
        return readFile(m_folder.filePath("out.csv"));
    }

    static std::string awkwardText() {
        using Parts = std::vector<std::string>;
        const Parts parts{"a", "É", "明", "🎃", " ",  ",", ";", "\t", "\"",  "'",    "=", "+",
                          "-", "@", "\n", "\r", "\\", "{", "|", "1",  "<b>", "name", "%1"};
        const auto edge = rc::gen::suchThat(rc::gen::elementOf(parts), [](const std::string& part) {
            return part.find_first_of(" \t\r\n") == std::string::npos;
        });
        const std::string middle = joinWords(
            *rc::gen::resize(8, rc::gen::container<Parts>(rc::gen::elementOf(parts))), "");
        return *edge + (middle.empty() ? "" : middle + *edge);
    }

    static Town awkwardTown() {
        Town town;
        town.addPreference(scriptedPreference("=own, one", awkwardText()));
        for (int row = *rc::gen::inRange(1, 12); row > 0; --row) {
            const auto count = *rc::gen::nonNegative<std::int32_t>();
            const Basket basket = *rc::gen::arbitrary<bool>()
                                      ? makeOrangeBasket(count)
                                      : makeAppleBasket(count, *rc::gen::element("rosé", "a,\"b"));
            if (row == 1 || *rc::gen::arbitrary<bool>()) {
                town.addKid(awkwardText(), *rc::gen::inRange<PreferenceId>(0, 5), basket);
            } else {
                town.addHouse(awkwardText(), basket);
            }
        }
        return town;
    }

    static bool same(const Town& a, const Town& b) {
        const TownDraft first(a, a.startingHoldings());
        const TownDraft second(b, b.startingHoldings());
        return first.kids == second.kids && first.houses == second.houses &&
               first.preferences.back().script == second.preferences.back().script;
    }

private slots:
    void aRosterSurvivesARoundTrip() {
        QVERIFY(rc::check([this] {
            const Town town = awkwardTown();
            RC_ASSERT(same(town, readRoster(rosterOf(town).toStdString(),
                                            std::span(town.preferences()).last(1))));
        }));
    }

    void aTownFileSurvivesARoundTrip() {
        QVERIFY(rc::check([this](Seed seed) {
            const TownFile saved{std::make_shared<Town>(awkwardTown()), seed & maxSeed,
                                 awkwardText()};
            OutputFile file(m_folder.filePath("town.json"));
            writeTownFile(file, saved);
            file.commit();
            const TownFile loaded = readTownFile(m_folder.filePath("town.json"));
            RC_ASSERT(same(*saved.town, *loaded.town));
            RC_ASSERT(*loaded.seed == *saved.seed);
            RC_ASSERT(loaded.note == saved.note);
        }));
    }

    void aRosterReadsHoweverItWasSaved_data() {
        QTest::addColumn<QByteArray>("content");
        const QString tabs = QString(m_clean).replace(',', '\t').replace("Ng\t", "Ng,");
        const QString semicolons = QString(tabs).replace('\t', ';').remove('"');
        const auto encoded = [](QStringConverter::Encoding encoding, const QString& text) {
            return QByteArray(QStringEncoder(encoding, QStringConverter::Flag::WriteBom)(text));
        };
        QTest::newRow("mark") << "\uFEFF" + m_clean.toUtf8();
        QTest::newRow("CR") << m_clean.toUtf8().replace("\r\n", "\r");
        QTest::newRow("UTF-16") << encoded(QStringConverter::Utf16LE, tabs);
        QTest::newRow("UTF-16BE") << encoded(QStringConverter::Utf16BE, tabs);
        QTest::newRow("sep") << ("sep=;\n" + semicolons).toUtf8();
        QTest::newRow("empty columns") << m_clean.toUtf8().replace("\r\n", ",,,\n");
        QTest::newRow("title, gaps")
            << "Class 1b,,\n\n" + m_clean.toUtf8().replace("\r\n", "\n,,\n");
        QTest::newRow("typed") << QByteArray("Basket , Remark,PREFERENCE,Name,Role\n"
                                             " 0 Oranges,,,No. 9,House\n"
                                             "2 ROSÉ apples,late,More Fruit, Renée O’Šea ,KID\n"
                                             "1 orange,,golden_primes, \"Ng, Sr.\",kid");
    }

    void aRosterReadsHoweverItWasSaved() {
        QFETCH(QByteArray, content);
        QCOMPARE(QString::fromUtf8(rosterOf(*read(content).town)), m_clean);
    }

    void aBadFileIsNamedWithItsCause_data() {
        QTest::addColumn<QByteArray>("content");
        const QByteArray head = "name,basket,preference\nAda,1 orange,apples\n\n";
        const QByteArray json = R"({"format": "playbench-town", "version": )";
        QTest::newRow("Line 4: There is no preference 'aples'. Did you mean 'apples'?")
            << head + "Ben,1 orange,aples";
        QTest::newRow("Line 4: '3 pears': A basket holds") << head + "Ben,3 pears,apples";
        QTest::newRow("Line 4: There are 4 cells") << head + "Ng, Sr.,1 orange,apples";
        QTest::newRow("Line 4: The name is missing") << head + ",1 orange,apples";
        QTest::newRow("Line 4: A quotation mark") << head + "\"Ben,1 orange,apples\n";
        QTest::newRow("Line 2: The role is kid or house") << QByteArray("role,name,basket\nkit,A,");
        QTest::newRow("Line 1: Two columns") << QByteArray("name,basket,Name\n");
        QTest::newRow("It is not UTF-8 text: line 5")
            << head + "Zoë,1 orange,apples\nZo\xEB,1 orange,";
        QTest::newRow("It lists no kids") << QByteArray("name,basket\n");
        QTest::newRow("It is empty") << QByteArray();
        QTest::newRow("No row names the columns") << QByteArray("Ada,1 orange,apples");
        QTest::newRow("It is a workbook") << QByteArray("PK\3\4");
        QTest::newRow("It is from a newer version") << json + R"(2, "kids": 7})";
        QTest::newRow("It is not valid JSON: line 2") << json + "1,\n\"kids\": [{\"na";
        QTest::newRow("'kids' is listed twice, the second time on line 2")
            << json + "1, \"kids\": [],\n\"kids\": []}";
        QTest::newRow("It is not valid JSON: line 1 is nested") << json + QByteArray(100'000, '[');
        QTest::newRow("It is not a town file") << QByteArray("{}");
        QTest::newRow("'note' must be a text")
            << json +
                   R"(1, "note": 5, "kids": [{"name": "A", "basket": "1 orange", "preference": "apples"}]})";
        QTest::newRow("Unknown key 'hoses'") << json + R"(1, "hoses": []})";
        QTest::newRow("Entry 1 of 'kids': 'name' is missing") << json + R"(1, "kids": [3]})";
    }

    void aBadFileIsNamedWithItsCause() {
        QFETCH(QByteArray, content);
        VERIFY_CONTAINS(refusal([&] { read(content); }),
                        QString("town.csv: ") + QTest::currentDataTag());
        QCOMPARE(readFile(m_folder.filePath("town.csv")), content);
    }

    void pastingOverwritesAndAdds() {
        const Town town = generateTown(2, 0, 1);
        TownDraft draft(town, town.startingHoldings());
        pasteRoster(draft, "7 oranges\tApples\n8 oranges\n", {TownRole::Kid, 1},
                    RosterColumn::Basket);
        QVERIFY(draft.kids[1] == (TownDraft::Row{"Ben", makeOrangeBasket(7), 2}));
        QCOMPARE(draft.kids.at(2).basket.count(), 8);
        pasteRoster(draft, "Ng, Sr.", {}, RosterColumn::Name);
        QCOMPARE(draft.kids[0].name, "Ng, Sr.");
        pasteRoster(draft, m_clean.toStdString(), {}, RosterColumn::Name);
        QCOMPARE(draft.kids.size(), 5U);
        QCOMPARE(draft.houses.size(), 1U);
        pasteRoster(draft, "First\r\n\r\nThird\r\n", {}, RosterColumn::Name);
        QCOMPARE(draft.kids[1].name, "Ben");
        QCOMPARE(draft.kids[2].name, "Third");
    }

    void aRunsOutputIsARunsInput() {
        const QString path = m_folder.filePath("end.csv");
        runPlaybench({"halloween", "--kids", "50", "--csv", path});
        QCOMPARE(runPlaybench({"halloween", path, "--rounds", "0", "--csv", "-"}).out.toUtf8(),
                 readFile(path));
        const Ran both = runPlaybench({"halloween", path, "--houses", "3"});
        QCOMPARE(both.status, 2);
        VERIFY_CONTAINS(both.err, "--houses is for a generated town");
    }
};

PLAYBENCH_TEST(TownFileTest)

} // namespace playbench::test

#include "TownFileTest.moc"
