#include "models/engine/grading/intake/Rows.h"

#include "models/engine/text/Wording.h"

#include <QObject>
#include <QRegularExpression>

#include <map>

namespace playbench {
namespace {

using People = std::vector<Submission>;

Submission joined(const People& people) {
    Submission row = people.front();
    for (std::size_t i = 1; i < people.size(); ++i) {
        row.merge(people[i]);
    }
    return row;
}

/// Describes a person for a message, such as "stoatcy (id 13)".
QString personText(const Submission& person) {
    return person.students.isEmpty()
               ? person.uploads.join(", ")
               : QObject::tr("%1 (id %2)").arg(person.students.front(), person.userIds.front());
}

QString peopleText(const People& people) {
    QStringList names;
    std::ranges::transform(people, std::back_inserter(names), personText);
    return shortList(names);
}

/// Removes from `people`, and returns, each person who is the only match for a member's name.
People takeMembers(People& people, const QStringList& members) {
    People found;
    for (const QString& member : members) {
        const auto bearsName = [&](const Submission& person) {
            return lettersOf(person.students.value(0)).contains(lettersOf(member));
        };
        if (std::ranges::count_if(people, bearsName) == 1) {
            const auto person = std::ranges::find_if(people, bearsName);
            found.push_back(*person);
            people.erase(person);
        }
    }
    return found;
}

/// Names the row after its student, for when several rows could claim the team's name.
Submission underOwnName(Submission person) {
    person.team = person.students.value(0, person.team);
    return person;
}

/// Returns the rows for people who all gave the same team name.
People rowsOfTeam(const People& people) {
    const QString team = people.front().team;
    const QStringList members = membersOf(team);
    People strangers = people;
    const People known = takeMembers(strangers, members);
    if (std::ssize(people) <= members.size()) {
        Submission row = joined(people);
        // Strangers who copied one name from a handout would otherwise get each other's marks.
        const auto mayGainByIt = [&](const Submission& person) {
            return !person.students.isEmpty() && person.work != row.work;
        };
        if (std::ranges::any_of(strangers, mayGainByIt)) {
            row.doubts << QObject::tr("%1 uploaded different work as %2, and their names do not "
                                      "show that they are that team.")
                              .arg(peopleText(people), team);
        } else if (!known.empty() && !strangers.empty()) {
            row.remarks << QObject::tr("%1 uploaded for this team, but is not in its name.")
                               .arg(peopleText(strangers));
        }
        return {row};
    }
    People rows;
    if (members.size() == 1) {
        std::ranges::transform(people, std::back_inserter(rows), underOwnName);
        return rows;
    }
    const QString crowd = QObject::tr("%1 people uploaded as %2, a team of %3: %4.")
                              .arg(QString::number(people.size()), team,
                                   QString::number(members.size()), peopleText(people));
    const QString unknown = ' ' + QObject::tr("Their names do not show who is in the team.");
    const bool isComplete = std::ssize(known) == members.size();
    if (!known.empty()) {
        Submission& row = rows.emplace_back(joined(known));
        if (isComplete) {
            row.remarks << crowd;
        } else {
            row.doubts << crowd + unknown;
        }
    }
    for (const Submission& stranger : strangers) {
        rows.emplace_back(underOwnName(stranger)).doubts
            << crowd + (isComplete ? ' ' + QObject::tr("This one is not in the team's name.")
                                   : unknown);
    }
    return rows;
}

/// Gives each row a unique name. A name with saved decisions stays with the same student ids.
void nameUniquely(People& rows, const MarkingScheme& marking) {
    static const QRegularExpression copyNumber(R"( \(\d+\)$)");
    QSet<QString> taken;
    QSet<const Submission*> named;
    for (const auto& [team, decisions] : marking.teams.asKeyValueRange()) {
        const QString base = QString(team).remove(copyNumber);
        const QStringList& ids = decisions.ids;
        const auto owner = std::ranges::find_if(rows, [&](const Submission& row) {
            const auto isTheirs = [&](const QString& id) { return ids.contains(id); };
            // Someone who has since joined a team does not take their own name into it.
            return !named.contains(&row) && std::ranges::any_of(row.userIds, isTheirs) &&
                   (row.team == base || row.userIds == ids);
        });
        if (owner != rows.end()) {
            owner->team = team;
            named << &*owner;
            taken << team.toCaseFolded();
        }
    }
    for (Submission& row : rows) {
        const auto isTaken = [&](const QString& name) {
            return taken.contains(name.toCaseFolded()) ||
                   (!row.userIds.isEmpty() && !marking.teams.value(name).ids.isEmpty());
        };
        if (!named.contains(&row)) {
            row.team = uniqueName(row.team, isTaken);
        }
        taken << row.team.toCaseFolded();
    }
}

void noteIdenticalWork(People& rows) {
    std::map<std::set<QString>, QStringList> teamsByWork;
    for (const Submission& row : rows) {
        teamsByWork[row.work] << row.team;
    }
    for (Submission& row : rows) {
        if (QStringList others = teamsByWork[row.work];
            !row.work.empty() && others.removeOne(row.team) && !others.isEmpty()) {
            row.remarks << QObject::tr(
                               "Identical to the work of %1. No points are taken off for this.")
                               .arg(shortList(others));
        }
    }
}

} // namespace

std::vector<Submission> groupIntoRows(const std::vector<Submission>& people,
                                      const MarkingScheme& marking) {
    std::map<qsizetype, People> byInstructor;
    std::map<QString, People> byTeam;
    for (const Submission& person : people) {
        const auto chosen = std::ranges::find_if(marking.rows, [&](const QStringList& row) {
            return row.contains(person.people.front());
        });
        // Partners may write their names in either order.
        QStringList members = person.members();
        members.sort(Qt::CaseInsensitive);
        const QString own = person.isTeamNamed ? QString() : '/' + person.people.front();
        (chosen != marking.rows.end() ? byInstructor[chosen - marking.rows.begin()]
                                      : byTeam[members.join('/').toCaseFolded() + own])
            .push_back(person);
    }
    People rows;
    for (const auto& [key, team] : byTeam) {
        std::ranges::move(rowsOfTeam(team), std::back_inserter(rows));
    }
    for (const auto& [place, chosen] : byInstructor) {
        const auto claimsItToo = [&](const Submission& person) {
            return person.team == chosen.front().team && person.people != chosen.front().people;
        };
        const bool isAloneInATeam = chosen.size() == 1 && std::ranges::any_of(people, claimsItToo);
        rows.push_back(isAloneInATeam ? underOwnName(chosen.front()) : joined(chosen));
    }
    nameUniquely(rows, marking);
    std::ranges::sort(rows, {}, [](const Submission& row) { return row.team.toCaseFolded(); });
    noteIdenticalWork(rows);
    return rows;
}

} // namespace playbench
