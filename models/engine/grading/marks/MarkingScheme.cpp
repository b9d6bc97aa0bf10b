#include "models/engine/grading/marks/MarkingScheme.h"

#include "models/engine/text/RulesText.h"
#include "rules/random/Random.h"

namespace playbench {

MarkingScheme::MarkingScheme(std::shared_ptr<const Exercise> forExercise)
    : exercise(std::move(forExercise)), settings{{}, exercise->thresholds} {
    for (const Exercise::Parameter& parameter : exercise->parameters) {
        settings.parameters[parameter.key] =
            parameter.key == "seed" ? drawSeed() : parameter.defaultValue;
    }
    for (const Exercise::Item& item : exercise->items) {
        points.insert(item.checks);
    }
}

void MarkingScheme::takeDecisionsOf(const MarkingScheme& other) {
    teams = other.teams;
    rows = other.rows;
    latePenalty = other.latePenalty;
    stylePenalty = other.stylePenalty;
    handItems = other.handItems;
    marksWithoutWork = other.marksWithoutWork;
}

qsizetype MarkingScheme::decisionCount() const {
    qsizetype count = rows.size() + handItems.size() + marksWithoutWork.size() +
                      (latePenalty.amount > 0 ? 1 : 0) + (stylePenalty ? 1 : 0);
    for (const Decisions& team : teams) {
        count += team.overrides.size() + team.use.size() + team.adjustments.size() +
                 std::ranges::count(std::array{team.accept, team.isExcused, !team.comment.isEmpty(),
                                               team.partners.has_value()},
                                    true);
    }
    return count;
}

void MarkingScheme::setHandItems(const QList<NamedPoints>& chosen) {
    QStringList names = itemNames().first(std::ssize(exercise->items));
    for (const NamedPoints& item : chosen) {
        if (item.text.trimmed().isEmpty() || names.contains(item.text)) {
            throw inputError(item.text.trimmed().isEmpty()
                                 ? "An item needs a name."
                                 : "There is already an item called " + inQuotes(item.text) + ".");
        }
        names << item.text;
    }
    handItems = chosen;
    for (Decisions& team : teams) {
        team.overrides.removeIf([&](const QMap<QString, Override>::iterator& entry) {
            return !names.contains(entry.key());
        });
    }
}

std::vector<Exercise::Item> MarkingScheme::items() const {
    std::vector<Exercise::Item> all = exercise->items;
    for (const NamedPoints& item : handItems) {
        all.push_back({item.text, {}, {{QString(), item.points}}, true});
    }
    return all;
}

void MarkingScheme::setPartners(const QString& team, const QStringList& ids) {
    for (Decisions& other : teams) {
        if (other.partners) {
            other.partners->removeIf([&](const QString& id) { return ids.contains(id); });
        }
    }
    teams[team].partners = ids;
}

void MarkingScheme::setRows(const QList<QStringList>& chosen) {
    for (const QStringList& people : chosen) {
        for (QStringList& row : rows) {
            row.removeIf([&](const QString& person) { return people.contains(person); });
        }
        rows << people;
    }
    rows.removeAll(QStringList());
}

double MarkingScheme::mostFor(const Exercise::Item& item) const {
    double most = item.checks.isEmpty() ? settings.pointsFor(1) : 0;
    for (const auto& [check, usual] : item.checks.asKeyValueRange()) {
        most += points.value(check, usual);
    }
    return most;
}

QStringList MarkingScheme::itemNames() const {
    QStringList names;
    std::ranges::transform(items(), std::back_inserter(names), &Exercise::Item::name);
    return names;
}

double MarkingScheme::bestTotal() const {
    double total = 0;
    for (const Exercise::Item& item : items()) {
        total += mostFor(item);
    }
    return roundPoints(total);
}

double MarkingScheme::extraCredit() const {
    const std::vector<Threshold>& tiers = settings.thresholds;
    return tiers.size() < 2 ? 0 : tiers.back().points - tiers[tiers.size() - 2].points;
}

bool sameGradingInputs(const MarkingScheme& a, const MarkingScheme& b) {
    const auto usesTheSameFiles = [&](const QString& team) {
        return a.teams.value(team).use == b.teams.value(team).use;
    };
    return a.settings.parameters == b.settings.parameters &&
           std::ranges::equal(a.settings.thresholds, b.settings.thresholds, {}, &Threshold::rate,
                              &Threshold::rate) &&
           std::ranges::all_of(a.teams.keys() + b.teams.keys(), usesTheSameFiles);
}

} // namespace playbench
