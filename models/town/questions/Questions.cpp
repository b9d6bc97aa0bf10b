#include "models/town/questions/Questions.h"

#include "models/engine/text/Wording.h"
#include "models/town/questions/AnswerSentence.h"

#include <QObject>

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
        if (Series series = seriesOf(measure, sweep, runs); std::ranges::any_of(
                series.values, [](const auto& value) { return value.has_value(); })) {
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
    answer.sentence = answerSentence(sweep, answer, topic);
    return answer;
}

} // namespace playbench
