#pragma once

#include "rules/text/Text.h"

#include <QAbstractItemModelTester>
#include <QSignalSpy>
#include <QTest>

#include <functional>
#include <map>
#include <memory>

namespace playbench::test {

using TestMaker = std::function<std::unique_ptr<QObject>()>;
std::map<QString, TestMaker>& registeredTests();

/// The message of the InputError that `act` throws, or "(accepted)".
template <typename Act>
QString refusal(const Act& act) {
    try {
        act();
    } catch (const InputError& error) {
        return QString::fromUtf8(error.what());
    }
    return "(accepted)";
}

inline QString cell(const QAbstractItemModel& model, int row, int column = 0) {
    return model.index(row, column).data().toString();
}

} // namespace playbench::test

/// Makes a test class known to the test program. Its file must have the same name.
#define PLAYBENCH_TEST(Class)                                                                      \
    const bool registered##Class = playbench::test::registeredTests()                              \
                                       .emplace(#Class, [] { return std::make_unique<Class>(); })  \
                                       .second;

/// The systems are "linux", "posix" and "windows".
#define SKIP_ON(system, reason)                                                                    \
    do {                                                                                           \
        if (std::string_view(PLAYBENCH_SYSTEM) == (system)) {                                      \
            QSKIP(reason);                                                                         \
        }                                                                                          \
    } while (false)

#define VERIFY_CONTAINS(text, part)                                                                \
    do {                                                                                           \
        const QString wholeText = QString() + (text);                                              \
        QVERIFY2(wholeText.contains(part), qUtf8Printable("Got: " + wholeText));                   \
    } while (false)

/// For real work, which a sanitizer on a busy machine can stretch far past QTRY's five seconds.
#define WAIT_UNTIL(condition) QTRY_VERIFY_WITH_TIMEOUT(condition, 300'000)

#define VERIFY_NEAR(actual, expected, tolerance)                                                   \
    do {                                                                                           \
        const double actualValue = (actual);                                                       \
        QVERIFY2(std::abs(actualValue - (expected)) <= (tolerance),                                \
                 qUtf8Printable("Got: " + QString::number(actualValue, 'g', 12)));                 \
    } while (false)
