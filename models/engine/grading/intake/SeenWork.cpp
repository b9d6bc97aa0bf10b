#include "models/engine/grading/intake/SeenWork.h"

namespace playbench {

bool SeenWork::record(const std::vector<Submission>& people) {
    QMap<QString, QString> now;
    for (const Submission& person : people) {
        now[key(person.people.front())] += person.fingerprint();
    }
    QStringList newcomers;
    QStringList others;
    for (const auto& [person, fingerprint] : now.asKeyValueRange()) {
        if (!fingerprints.contains(person)) {
            newcomers << person;
        } else if (fingerprints[person] != fingerprint) {
            others << person;
        }
    }
    if (newcomers.isEmpty() && others.isEmpty()) {
        return false;
    }
    added = fingerprints.isEmpty() ? QStringList() : newcomers;
    changed = others;
    fingerprints.insert(now); // a download of part of the class forgets nobody
    return true;
}

SeenWork::News SeenWork::newsOf(const Submission& row) const {
    const auto countIn = [&](const QStringList& keys) {
        return std::ranges::count_if(
            row.people, [&](const QString& person) { return keys.contains(key(person)); });
    };
    const auto newcomers = countIn(added);
    if (newcomers + countIn(changed) == 0) {
        return News::None;
    }
    return newcomers == row.people.size() ? News::New : News::Changed;
}

} // namespace playbench
