#include "models/engine/text/LineDiff.h"
#include "tests/support/Testing.h"

#include <rapidcheck.h>

namespace playbench::test {

class LineDiffTest : public QObject {
    Q_OBJECT

    static QString marksOf(const NumberedLines& lines) {
        QString marks;
        for (const NumberedLine& line : lines) {
            marks += line.number == 0 ? '_' : line.differs ? '*' : '=';
        }
        return marks;
    }

private slots:
    void onlyWhatChangedIsMarked() {
        const auto [left, right] = compareLines("a\nb\nc\nd", "  a\nx\ny\nc");
        QCOMPARE(marksOf(left), "=*_=*");
        QCOMPARE(marksOf(right), "=**=_");
    }

    void everyLineIsShownOnceAndEqualOnesLineUp() {
        QVERIFY(rc::check([] {
            const auto text = rc::gen::container<std::string>(rc::gen::element('a', 'b', '\n'));
            const std::array texts{QString::fromStdString(*text), QString::fromStdString(*text)};
            const auto [left, right] = compareLines(texts[0], texts[1]);
            RC_ASSERT(left.size() == right.size());
            std::array<QStringList, 2> shown;
            for (qsizetype row = 0; row < left.size(); ++row) {
                const bool isCommon = left[row].number > 0 && !left[row].differs;
                RC_ASSERT(isCommon == (right[row].number > 0 && !right[row].differs));
                RC_ASSERT(!isCommon || left[row].text == right[row].text);
                shown[0] << (left[row].number > 0 ? QStringList{left[row].text} : QStringList());
                shown[1] << (right[row].number > 0 ? QStringList{right[row].text} : QStringList());
            }
            RC_ASSERT(shown[0].join('\n') == texts[0] && shown[1].join('\n') == texts[1]);
        }));
    }

    void twoHugeFilesWithNothingInCommonAreWhollyMarked() {
        const auto [left, right] = compareLines(QString("a\n").repeated(20'000) + 'a',
                                                QString("b\n").repeated(9'000) + 'b');
        QCOMPARE(marksOf(left).count('*'), 20'001);
        QCOMPARE(marksOf(right).count('*'), 9'001);
    }
};

PLAYBENCH_TEST(LineDiffTest)

} // namespace playbench::test

#include "LineDiffTest.moc"
