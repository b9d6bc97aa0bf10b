#include "models/engine/town/SweepSettings.h"

#include "models/engine/text/CommandText.h"
#include "models/engine/text/Wording.h"
#include "rules/text/Text.h"

#include <QObject>

#include <set>

namespace playbench {
namespace {

constexpr Range sweepValuesRange{"The number of values", 1, 1000};

Range rangeOf(Varied varied) {
    return std::array{kidsRange, housesRange, roundsRange, mixRange}.at(
        static_cast<std::size_t>(varied));
}

/// Adds the values that one word stands for: "12", "1..5" or "0..100:25".
void addValues(std::set<std::uint64_t>& values, Range range, std::string_view word) {
    const std::size_t dots = word.find("..");
    const std::uint64_t first = range.parse(word.substr(0, dots));
    const std::string_view rest = dots == std::string_view::npos ? word : word.substr(dots + 2);
    const std::size_t colon = rest.find(':');
    const std::uint64_t last =
        Range{"The end of a range", first, range.most}.parse(rest.substr(0, colon));
    const std::uint64_t step = colon == std::string_view::npos
                                   ? 1
                                   : Range{"The step", 1, range.most}.parse(rest.substr(colon + 1));
    sweepValuesRange.check(values.size() + (last - first) / step + 1);
    for (std::uint64_t value = first; value <= last; value += step) {
        values.insert(value);
    }
}

const QStringList& settingNames() {
    static const QStringList names{"kids", "houses", "rounds"};
    return names;
}

void setValue(TownSettings& town, const SweepAxis& axis, std::uint64_t value) {
    switch (axis.varied) {
    case Varied::Kids:
        town.kids = value;
        break;
    case Varied::Houses:
        town.houses = value;
        break;
    case Varied::Rounds:
        town.rounds = value;
        break;
    case Varied::Mix:
        town.mix.insert(town.mix.begin(), {axis.preference, value});
        break;
    }
}

} // namespace

QString SweepAxis::valuesText(QChar separator) const {
    QStringList texts;
    for (const std::uint64_t value : values) {
        texts << QString::number(value);
    }
    return texts.join(separator);
}

QString SweepAxis::name(std::span<const Preference> preferences) const {
    return varied == Varied::Mix ? qString(preferences[preference].name)
                                 : settingNames().at(static_cast<qsizetype>(varied));
}

QString SweepAxis::title(std::span<const Preference> preferences) const {
    return varied == Varied::Mix
               ? QObject::tr("% of kids who prefer %1").arg(name(preferences))
               : QStringList{QObject::tr("Kids"), QObject::tr("Houses"), QObject::tr("Rounds")}.at(
                     static_cast<qsizetype>(varied));
}

SweepAxis parseSweepAxis(const QString& name, std::span<const Preference> preferences) {
    QStringList names = settingNames();
    for (const Preference& preference : preferences) {
        names << qString(preference.name);
    }
    const qsizetype index = names.indexOf(qString(lowerCase(name.toStdString())));
    if (index < 0) {
        throw inputError("Cannot vary " + inQuotes(name) + "." + didYouMean(name, names) +
                         " Choose one of " + names.join(", ") + ".");
    }
    const qsizetype settings = settingNames().size();
    return {static_cast<Varied>(std::min(index, settings)),
            {},
            static_cast<PreferenceId>(std::max<qsizetype>(0, index - settings))};
}

QString defaultSweepValues(Varied varied) {
    return std::array{"4 8 16 32 64 128", "0..24:3", "0 1 2 5 10 20 50", "0..100:10"}.at(
        static_cast<std::size_t>(varied));
}

std::vector<std::uint64_t> parseSweepValues(Varied varied, const QString& text) {
    std::string spaced = text.toStdString();
    std::ranges::replace_if(spaced, [](char c) { return c == ',' || c == ';'; }, ' ');
    std::set<std::uint64_t> values;
    for (const std::string& word : splitWords(spaced)) {
        if (word.size() == 3 && word.starts_with('0') && word.find('.') == std::string::npos) {
            throw InputError("A comma separates values here, so write 1000 and not 1,000.");
        }
        addValues(values, rangeOf(varied), word);
    }
    if (values.empty()) {
        throw inputError("Give some values, such as " + defaultSweepValues(varied) + ".");
    }
    return {values.begin(), values.end()};
}

TownSettings SweepSettings::settingsOf(std::uint64_t run) const {
    TownSettings one = before && run < replicates ? town.withOwnTown(before) : town;
    // Consecutive seeds cannot collide, and Random makes neighbouring ones unrelated.
    one.seed = Random(town.seed, Stream::Sweep).below(1'000'000'000) + run;
    if (by) {
        setValue(one, *by, byValueAt(run / replicates));
    }
    setValue(one, axis, valueAt(run / replicates));
    return one;
}

void SweepSettings::check() const {
    if (town.own && (varies(Varied::Kids) || varies(Varied::Houses))) {
        throw InputError("Only generated towns can vary their numbers of kids and houses.");
    }
    if (std::max(axis.preference, by ? by->preference : PreferenceId{0}) >=
        town.preferences().size()) {
        throw InputError("That preference cannot be used until the town's scripts work.");
    }
    if (by && by->name(town.preferences()) == axis.name(town.preferences())) {
        throw inputError("Both axes vary " + inQuotes(axis.name(town.preferences())) +
                         ". Choose two different settings.");
    }
    sweepRunsRange.check(runs());
    // The values rise, so the first point has the smallest shares and the last the largest.
    for (const std::uint64_t run : {runs() - 1, std::uint64_t{0}}) {
        checkShares(settingsOf(run).mix, town.preferences());
    }
}

QString pointText(const SweepSettings& settings, std::uint64_t point) {
    if (settings.before) {
        return point == 0 ? QObject::tr("before my changes") : QObject::tr("after my changes");
    }
    const auto textOf = [&](const SweepAxis& axis, std::uint64_t value) {
        return QStringList{QObject::tr("with %1").arg(countText(value, "kid")),
                           QObject::tr("with %1").arg(countText(value, "house")),
                           QObject::tr("after %1").arg(countText(value, "round")),
                           QObject::tr("when %1% prefer %2")
                               .arg(countText(value), axis.name(settings.town.preferences()))}
            .at(static_cast<qsizetype>(axis.varied));
    };
    const QString text = textOf(settings.axis, settings.valueAt(point));
    return settings.by
               ? QObject::tr("%1 and %2").arg(text, textOf(*settings.by, settings.byValueAt(point)))
               : text;
}

QString commandFor(const SweepSettings& settings) {
    const TownSettings& town = settings.town;
    if (settings.before || (town.own && settings.varies(Varied::Mix))) {
        throw InputError("No command asks this: the command can vary only a town file's rounds.");
    }
    CommandText line("sweep");
    if (town.own) {
        line.add(town.file);
    }
    line.add("--vary", settings.axis.name(town.preferences()))
        .add("--values", settings.axis.valuesText(','));
    if (settings.by) {
        line.add("--by", settings.by->name(town.preferences()))
            .add("--by-values", settings.by->valuesText(','));
    }
    line.add("--replicates", settings.replicates).addAll(mixFlags(town));
    if (!settings.varies(Varied::Kids) && !town.own) {
        line.add("--kids", town.kids);
    }
    if (!settings.varies(Varied::Houses) && town.houses && !town.own) {
        line.add("--houses", *town.houses);
    }
    if (!settings.varies(Varied::Rounds)) {
        line.add("--rounds", town.rounds);
    }
    if (settings.findsBest) {
        line.add("--best");
    }
    return line.add("--seed", town.seed).toString();
}

} // namespace playbench
