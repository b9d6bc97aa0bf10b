#include "models/town/questions/Questions.h"

#include "models/engine/text/Wording.h"

#include <QObject>

#include <cmath>

namespace playbench {
namespace {

using Series = SweepAnswer::Series;

std::vector<SweepMeasure> measuresOf(Topic topic, std::span<const Preference> preferences) {
    const std::vector<SweepMeasure> all = sweepMeasures(preferences);
    std::vector<SweepMeasure> chosen;
    switch (topic) {
    case Topic::Kids:
        return {sweepMeasure("better_off"), sweepMeasure("worse_off")};
    case Topic::Settling:
        return {sweepMeasure("settled"), sweepMeasure("better_off")};
    case Topic::Best:
        return {sweepMeasure("better_off"), sweepMeasure("best_better_off")};
    case Topic::Preferences:
        for (std::size_t id = 0; id < preferences.size(); ++id) {
            chosen.push_back(shareOfKids(preferences, id, Verdict::Better));
        }
        return chosen;
    case Topic::Changes:
        std::ranges::copy_if(all, std::back_inserter(chosen),
                             [](const SweepMeasure& one) { return one.preference.has_value(); });
        return chosen;
    default:
        return {all.at(static_cast<std::size_t>(topic) -
                       static_cast<std::size_t>(Topic::FirstMeasure))};
    }
}

Series seriesOf(const SweepMeasure& measure, const SweepSettings& sweep, const SweepRuns& runs) {
    Series series{measure, sweepPoints(sweep, runs, measure)};
    for (std::optional<Estimate>& value : series.values) {
        if (value && measure.isShare) {
            *value = {value->runs, 100 * value->mean,
                      value->margin ? std::optional(100 * *value->margin) : std::nullopt};
        }
    }
    return series;
}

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

QString questionOf(const SweepSettings& sweep, Topic topic) {
    if (sweep.before) {
        return readyQuestions().back().title;
    }
    for (const auto& [title, itsTopic, axis, compares] : readyQuestions()) {
        if (!compares && topic == itsTopic && !sweep.by &&
            (axis ? sweep.points() > 1 && axis->varied == sweep.axis.varied &&
                        axis->preference == sweep.axis.preference
                  : sweep.points() == 1)) {
            return title;
        }
    }
    const auto& preferences = sweep.town.preferences();
    const QString axes =
        sweep.axis.title(preferences) +
        (sweep.by ? QObject::tr(" and ") + sweep.by->title(preferences) : QString());
    return sweep.points() == 1 ? QObject::tr("How do the towns end?")
                               : QObject::tr("What changes with the %1?").arg(axes.toLower());
}

QString settingsOf(const SweepSettings& sweep, std::uint64_t runs, const QString& name) {
    const TownSettings first = sweep.settingsOf(0);
    const TownSettings last = sweep.settingsOf(sweep.runs() - 1);
    QStringList fixed{last.own ? QObject::tr("The town '%1'").arg(name)
                               : QObject::tr("Generated towns")};
    if (first.kids == last.kids) {
        fixed << countText(last.kids, "kid");
    }
    if (first.houseCount() == last.houseCount() || !last.houses) {
        fixed << (first.kids == last.kids || last.houses
                      ? countText(last.houseCount(), "house")
                      : QObject::tr("a house for every four kids"));
    }
    if (first.rounds == last.rounds) {
        fixed << countText(last.rounds, "round");
    }
    if (const QString mix = mixText(mixText(first) == mixText(last) ? last : sweep.town);
        !mix.isEmpty()) {
        fixed << QObject::tr("% of kids: %1").arg(mix);
    }
    if (!last.own || !last.mix.empty()) {
        fixed << (last.mix.empty() ? QObject::tr("four preferences in even shares")
                                   : QObject::tr("the other preferences sharing the rest"));
    }
    return QObject::tr("In each round, kids swap baskets of fruit at houses and in pairs. When a "
                       "kid cannot tell which is better, a coin decides. Each kid judges its last "
                       "basket against its first: better, worse or neither. "
                       "%1. Means of %2, with 95% intervals. Seed %3.")
        .arg(fixed.join(", "),
             countText(runs / sweep.points(), "run") +
                 (sweep.points() > 1 ? QObject::tr(" each") : QString()),
             QString::number(sweep.town.seed));
}

QString unitText(Topic topic, const SweepMeasure& measure) {
    if (topic == Topic::Settling) {
        return QObject::tr("% of kids, or of towns");
    }
    if (measure.key == "settled") {
        return QObject::tr("% of towns");
    }
    if (measure.isShare) {
        return QObject::tr("% of kids");
    }
    return topic == Topic::Changes ? QObject::tr("Change in satisfaction") : measure.title;
}

/// Adds a row for each preference that some kid has, best first.
void addPreferenceRows(SweepAnswer& answer, const SweepSettings& sweep, const SweepRuns& runs) {
    const auto& preferences = sweep.town.preferences();
    std::vector<Series> better = std::exchange(
        answer.series, {{sweepMeasure("better_off"), {}}, {sweepMeasure("worse_off"), {}}});
    std::ranges::stable_sort(better, std::greater(),
                             [](const Series& one) { return one.values[0]->mean; });
    for (const Series& one : better) {
        const PreferenceId id = *one.measure.preference;
        answer.rows.push_back({qString(preferences[id].name), qString(preferences[id].summary)});
        answer.series[0].values.push_back(one.values[0]);
        answer.series[1].values.push_back(
            seriesOf(shareOfKids(preferences, id, Verdict::Worse), sweep, runs).values[0]);
    }
}

} // namespace

QStringList topicTitles(std::span<const Preference> preferences) {
    QStringList titles{QObject::tr("Kids better and worse off"),
                       QObject::tr("Kids better off, by preference"), QObject::tr("Settling"),
                       QObject::tr("The best trades"), QObject::tr("Change, by preference")};
    for (const SweepMeasure& measure : sweepMeasures(preferences)) {
        titles << measure.title;
    }
    return titles;
}

std::vector<Question> readyQuestions() {
    const PreferenceId apples = findPreference(builtInPreferences(), "apples");
    return {{QObject::tr("Which preference does best?"), Topic::Preferences},
            {QObject::tr("What if more kids want apples?"),
             Topic::Kids,
             {{Varied::Mix, {0, 25, 50, 75, 100}, apples}}},
            {QObject::tr("Do more houses help?"),
             Topic::Kids,
             {{Varied::Houses, {0, 3, 6, 12, 18, 24}}}},
            {QObject::tr("How soon does it settle?"),
             Topic::Settling,
             {{Varied::Rounds, {0, 1, 2, 5, 10, 20, 50, 100}}}},
            {QObject::tr("How far short of the best do they stop?"), Topic::Best},
            {QObject::tr("Did my changes help?"), Topic::Kids, std::nullopt, true}};
}

QString SweepAnswer::Series::text(double value) const {
    if (!measure.isShare) {
        return meanText({.mean = value});
    }
    if (value > 0 && value < 0.5) {
        return "<1%";
    }
    if (value < 100 && value >= 99.5) {
        return ">99%";
    }
    return QString::number(qRound(value)) + '%';
}

QString SweepAnswer::Series::label() const {
    if (measure.key == "better_off") {
        return QObject::tr("better off");
    }
    if (measure.key == "worse_off") {
        return QObject::tr("worse off");
    }
    return '(' + measure.title.toLower() + ')';
}

SweepAnswer answerOf(const SweepSettings& sweep, const SweepRuns& runs, Topic topic,
                     const QString& town) {
    SweepAnswer answer{questionOf(sweep, topic)};
    const std::vector<SweepMeasure> measures = measuresOf(topic, sweep.town.preferences());
    for (const SweepMeasure& measure : measures) {
        if (Series series = seriesOf(measure, sweep, runs); !ranked(series).empty()) {
            answer.series.push_back(std::move(series));
        }
    }
    if (runs.size() < sweep.points()) {
        return {answer.question, QObject::tr("Working…")};
    }
    if (topic == Topic::Best && answer.series.size() < 2) {
        return {answer.question,
                QObject::tr("Not worked out: the town has too many different baskets.")};
    }
    if (answer.series.empty()) {
        return {answer.question, QObject::tr("No run has this measure.")};
    }
    if (sweep.by && sweep.points() > 1) {
        answer.series = {
            Series(topic == Topic::Best ? answer.series.back() : answer.series.front())};
    }
    answer.settings = settingsOf(sweep, runs.size(), town);
    answer.unit = unitText(topic, measures[0]);
    if (sweep.points() == 1 && topic == Topic::Preferences) {
        addPreferenceRows(answer, sweep, runs);
    } else if (sweep.points() == 1 && topic == Topic::Best) {
        answer.rows = {{QObject::tr("The kids' own swaps"),
                        QObject::tr("At houses and in pairs, one swap at a time.")},
                       {QObject::tr("The best trades"),
                        QObject::tr("An organiser deals all the baskets anew, the houses' too.")}};
        answer.series[0].values.push_back(answer.series[1].values[0]);
        answer.series[1] = seriesOf(sweepMeasure("worse_off"), sweep, runs);
        answer.series[1].values.emplace_back(Estimate{runs.size(), 0, 0});
    } else if (sweep.points() == 1 || sweep.before) {
        for (std::uint64_t point = 0; point < sweep.points(); ++point) {
            answer.rows.push_back({pointText(sweep, point)});
        }
    }
    answer.sentence = SentenceWriter(sweep, answer).write(topic);
    return answer;
}

} // namespace playbench
