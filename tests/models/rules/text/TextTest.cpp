#include "rules/text/Spaces.h"
#include "rules/text/WholeNumber.h"
#include "tests/support/Testing.h"

namespace playbench::test {

class TextTest : public QObject {
    Q_OBJECT

    static constexpr Range range{"The count", 1, 1'000'000};

private slots:
    void whatPartsWordsIsAlsoTrimmed() {
        for (const std::string_view character : spaceCharacters) {
            const std::string space(character);
            const std::string text =
                std::string(space).append("é").append(space).append("b ").append(space);
            QCOMPARE(splitWords(text), (std::vector<std::string>{"é", "b"}));
            QCOMPARE(std::string(trimSpaces(text)), std::string("é").append(space).append("b"));
        }
    }
    void readsDecimalNumbers() {
        QCOMPARE(range.parse("010"), 10U);
        QCOMPARE(range.parse(" 12\r\n"), 12U);
        QCOMPARE(range.parse("1,000,000"), 1'000'000U);
    }

    void refusesOtherNumbers() {
        for (const char* text : {"0", "-1", "1000001", "1,5", "1.5", "1e3", "0x10", "1 2",
                                 "99999999999999999999999"}) {
            QCOMPARE(refusal([&] { range.parse(text); }),
                     QString("The count must be a whole number from 1 to 1,000,000, not '%1'.")
                         .arg(text));
        }
        VERIFY_CONTAINS(refusal([] { range.parse(" "); }), "It is empty.");
    }

    void splitsAtAnySpace() {
        QCOMPARE(joinWords(splitWords("\uFEFF a\tb\u00A0c\r\n"), "|"), "a|b|c");
    }

    void lowersAccentedLetters() { QCOMPARE(lowerCase("ROSÉ Ж 明 🍎"), "rosé ж 明 🍎"); }

    void quotesSafely() {
        QCOMPARE(inQuotes("a\x1b[2J\xff"), "'a\uFFFD[2J\uFFFD'");
        QCOMPARE(inQuotes(std::string(100, 'x')), "'" + std::string(60, 'x') + "…'");
    }

    void illFormedBytesAreReplacedOneByOne() {
        // Cut short, too long a spelling, a surrogate, and past the last code point.
        for (const std::string bytes :
             {"\xE2\x80", "\xC0\xAF", "\xED\xA0\x80", "\xF4\x90\x80\x80"}) {
            const QString replaced(std::ssize(bytes), QChar::ReplacementCharacter);
            QCOMPARE(lowerCase("É" + bytes), ("é" + replaced).toStdString());
            QCOMPARE(lowerCase(bytes + "É"), (replaced + "é").toStdString());
        }
    }

    void suggestsOnlyNearNames() {
        const std::vector<std::string> names{"perfect", "random"};
        QCOMPARE(didYouMean("Prefect", names), " Did you mean 'perfect'?");
        QCOMPARE(didYouMean("clever", names), "");
    }
};

PLAYBENCH_TEST(TextTest)

} // namespace playbench::test

#include "TextTest.moc"
