#include "models/town/questions/AnswerSentence.h"

#include "models/engine/text/Wording.h"

#include <QObject>

#include <cmath>

namespace playbench {
namespace {

using Series = SweepAnswer::Series;

/// Returns the points that have a value, lowest value first.
std::vector<std::size_t> ranked(const Series& series) {
    std::vector<std::size_t> points;
    for (std::size_t point = 0; point < series.values.size(); ++point) {
        if (series.values[point]) {
            points.push_back(point);
        }
    }
    std::ranges::stable_sort(points, {},
                             [&](std::size_t point) { return series.values[point]->mean; });
    return points;
}

double spreadOf(const Series& series) {
    const std::vector<std::size_t> points = ranked(series);
    return series.values[points.back()]->mean - series.values[points.front()]->mean;
}

/// Returns the first point from which a share stays within 3 percentage points of its last value.
std::size_t steadyFrom(const Series& series) {
    std::size_t steady = series.values.size() - 1;
    while (steady > 0 && std::abs(series.values[steady - 1].value().mean -
                                  series.values.back().value().mean) < 3) {
        --steady;
    }
    return steady;
}

/// Writes an answer's sentence, which ends with the widest margin of the values that it quotes.
class SentenceWriter {
public:
    SentenceWriter(const SweepSettings& sweep, const SweepAnswer& answer)
        : m_sweep(sweep), m_answer(answer) {}

    QString write(Topic topic) {
        std::vector<Series> series = m_answer.series;
        QStringList clauses;
        if (m_sweep.points() == 1 && topic == Topic::Preferences) {
            clauses << bestPreference();
        } else if (m_sweep.points() == 1 && topic == Topic::Best) {
            clauses << shortOfTheBest();
        } else if (topic == Topic::Settling && m_sweep.points() > 1 &&
                   m_sweep.varies(Varied::Rounds) && series.size() == 2) {
            clauses << settling();
        } else {
            if (series.size() > 2) { // the two that change most
                std::ranges::stable_sort(series, std::greater(), spreadOf);
                series.resize(2);
            }
            for (const Series& one : series) {
                clauses << describe(one, clauses.isEmpty());
            }
        }
        const bool asksIfItHelps = topic == Topic::Kids && !m_sweep.by && m_sweep.points() > 1 &&
                                   (m_sweep.before || m_sweep.varies(Varied::Houses));
        QString text = (asksIfItHelps ? yesOrNo() : QString()) + clauses.join("; ");
        text[0] = text[0].toUpper();
        if (!m_margin) {
            return text + QObject::tr(" (but one run may be luck).");
        }
        if (series[0].measure.isShare) {
            return text + QObject::tr(" (±%1).").arg(
                              countText(static_cast<std::uint64_t>(std::ceil(*m_margin)), "point"));
        }
        return text + QObject::tr(" (±%1).").arg(series[0].text(*m_margin));
    }

private:
    QString quote(const Series& series, std::size_t point) {
        const Estimate& value = series.values.at(point).value();
        m_margin = m_margin && value.margin ? std::optional(std::max(*m_margin, *value.margin))
                                            : std::nullopt;
        return series.text(value.mean);
    }

    QString quoteAt(const Series& series, std::size_t point) {
        return quote(series, point) + ' ' + pointText(m_sweep, point);
    }

    /// Returns a clause on how a series changes. Only the first clause says at which points.
    QString describe(const Series& series, bool isFirst) {
        QString subject = QObject::tr("the %1").arg(series.measure.title);
        subject[4] = subject[4].toLower();
        const std::vector<std::size_t> points = ranked(series);
        const auto [first, last] = std::ranges::minmax(points);
        if (first == last) {
            return QObject::tr("%1 is %2").arg(subject, quoteAt(series, first));
        }
        if (m_sweep.by) {
            return QObject::tr("%1 runs from %2 up to %3")
                .arg(subject, quoteAt(series, points.front()), quoteAt(series, points.back()));
        }
        const auto compared = [&](std::size_t a, std::size_t b) {
            return compareEstimates(*series.values[a], *series.values[b]);
        };
        const auto value = [&](std::size_t point) {
            return isFirst || first > 0 || last + 1 < m_sweep.points() ? quoteAt(series, point)
                                                                       : quote(series, point);
        };
        const QStringList verbs{QObject::tr("falls"), QObject::tr("shows no clear change"),
                                QObject::tr("rises")};
        for (const auto& [turn, side] : {std::pair{points.back(), 1}, {points.front(), -1}}) {
            if (isFirst && compared(turn, first) == side && compared(turn, last) == side) {
                return QObject::tr("%1 %2 from %3 to %4, then %5 to %6")
                    .arg(subject, verbs[1 + side], quote(series, first), quoteAt(series, turn),
                         verbs[1 - side], quoteAt(series, last));
            }
        }
        return series.text(series.values[first]->mean) == series.text(series.values[last]->mean)
                   ? QObject::tr("%1 stays at about %2").arg(subject, quote(series, last))
                   : QObject::tr("%1 %2 from %3 to %4")
                         .arg(subject, verbs[1 + compared(last, first)], value(first), value(last));
    }

    /// Returns the opening "yes: " or "no: ". A change helps if more kids end better off, or fewer
    /// worse off, and neither goes the other way.
    QString yesOrNo() const {
        const auto change = [this](std::size_t series) {
            const auto& values = m_answer.series[series].values;
            return compareEstimates(values.back().value(), values.front().value());
        };
        if (change(0) > change(1)) {
            return QObject::tr("yes: ");
        }
        if (change(0) < change(1)) {
            return QObject::tr("no: ");
        }
        return change(0) == 0 ? QObject::tr("not clearly: ") : QObject::tr("partly: ");
    }

    /// Says which preference does best. The rows must be sorted by the share better off.
    QString bestPreference() {
        const Series& better = m_answer.series[0];
        const std::size_t last = better.values.size() - 1;
        const auto name = [this](std::size_t row) { return m_answer.rows[row].name; };
        QStringList winners;
        for (std::size_t row = 0;
             row <= last && compareEstimates(*better.values[0], *better.values[row]) == 0; ++row) {
            winners << name(row);
        }
        QString verdict;
        if (last == 0) {
            verdict = QObject::tr("all of the kids have one preference");
        } else if (std::ssize(winners) == std::ssize(better.values)) {
            verdict = QObject::tr("no preference clearly does best");
        } else {
            verdict =
                QObject::tr("kids who prefer %1 do best").arg(winners.join(QObject::tr(" or ")));
        }
        const QString text = QObject::tr("%1: %2 of the %3 kids end better off")
                                 .arg(verdict, quote(better, 0), name(0));
        return last == 0 ? text
                         : QObject::tr("%1, against %2 of the %3 kids, of whom %4 end worse off")
                               .arg(text, quote(better, last), name(last),
                                    quote(m_answer.series[1], last));
    }

    QString shortOfTheBest() {
        const Series& better = m_answer.series[0];
        const int gap = qRound(better.values[1]->mean) - qRound(better.values[0]->mean);
        const QString lead =
            gap > 0
                ? QObject::tr("%1 short").arg(countText(static_cast<std::uint64_t>(gap), "point"))
                : QObject::tr("not short at all");
        return QObject::tr("%1: their own swaps leave %2 of kids better off and %3 worse off, and "
                           "an organiser could make %4 better off with nobody worse off")
            .arg(lead, quote(better, 0), quote(m_answer.series[1], 0), quote(better, 1));
    }

    QString settling() {
        const Series& settled = m_answer.series[0];
        const Series& better = m_answer.series[1];
        const std::size_t last = m_sweep.points() - 1;
        const double inTheEnd = settled.values[last].value().mean;
        const std::size_t when = inTheEnd < 50 ? last : steadyFrom(settled);
        const QString text =
            inTheEnd == 0
                ? QObject::tr("no town has stopped swapping %1").arg(pointText(m_sweep, when))
                : QObject::tr("%1 of towns have stopped swapping %2")
                      .arg(quote(settled, when), pointText(m_sweep, when));
        return steadyFrom(better) == last
                   ? QObject::tr("%1, and the share of kids better off, %2, is still changing")
                         .arg(text, quote(better, last))
                   : QObject::tr(
                         "%1; the share of kids better off reaches %2, and then hardly changes")
                         .arg(text, quoteAt(better, steadyFrom(better)));
    }

    const SweepSettings& m_sweep;
    const SweepAnswer& m_answer;
    std::optional<double> m_margin = 0;
};

} // namespace

QString answerSentence(const SweepSettings& sweep, const SweepAnswer& answer, Topic topic) {
    return SentenceWriter(sweep, answer).write(topic);
}

} // namespace playbench
