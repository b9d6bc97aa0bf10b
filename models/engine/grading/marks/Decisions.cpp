#include "models/engine/grading/marks/Decisions.h"

#include "models/engine/text/RulesText.h"

#include <QRegularExpression>

#include <cmath>

namespace playbench {
namespace {

std::optional<double> typedPoints(QString text) {
    static const QRegularExpression number(R"(^\d{1,4}([.,]\d{1,2})?$)");
    text = text.trimmed();
    const double points = QString(text).replace(',', '.').toDouble();
    return number.match(text).hasMatch() && points <= mostPoints ? std::optional(points)
                                                                 : std::nullopt;
}

[[noreturn]] void refusePoints(const QString& rule, const QString& text) {
    throw inputError(rule + ", not " + inQuotes(text) + ".");
}

} // namespace

Penalty Penalty::parse(const QString& text) {
    const bool isPercent = text.trimmed().endsWith('%');
    const auto amount = typedPoints(text.trimmed().chopped(isPercent ? 1 : 0));
    if (!amount || (isPercent && *amount > 100)) {
        refusePoints("A penalty is points, such as 5, or a share up to 100%, such as 10%", text);
    }
    return {*amount, isPercent};
}

QString Penalty::toString() const {
    return pointsText(amount) + (isPercent ? "%" : "");
}

double Penalty::from(double points) const {
    return roundPoints(isPercent ? points * amount / 100 : std::min(amount, points));
}

double parsePoints(const QString& text) {
    const auto points = typedPoints(text);
    if (!points) {
        refusePoints("Points are a number from 0 to 1,000, such as 7 or 7.5", text);
    }
    return *points;
}

double parseAdjustment(const QString& text) {
    const QChar first = text.trimmed().leftJustified(1).front();
    const bool isNegative = first == '-' || first == u'−';
    const auto points = typedPoints(text.trimmed().mid(isNegative || first == '+' ? 1 : 0));
    if (!points) {
        refusePoints("An adjustment is a number from -1,000 to 1,000, such as -2 or +1.5", text);
    }
    return isNegative ? -*points : *points;
}

double roundPoints(double points) {
    return std::round(100 * points) / 100 + 0.0; // adding 0 turns -0 into 0
}

QString pointsText(std::optional<double> points) {
    return points ? QString::number(roundPoints(*points), 'g', 12) : QString();
}

QString signedPointsText(double points) {
    return (points > 0 ? "+" : "") + pointsText(points);
}

} // namespace playbench
