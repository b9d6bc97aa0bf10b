#pragma once

#include <QJsonObject>
#include <QMap>
#include <QStringList>

#include <optional>

namespace playbench {

/// How one check came out.
struct Outcome {
    enum class State { Passed, Failed, Missing, Undecided };

    State state = State::Passed;
    QString summary = {};   ///< one sentence
    QString detail = {};    ///< calls, or a compiler's words, in lines of fixed width
    QString revealing = {}; ///< more, which would give away the parameters
    QString hint = {};      ///< the likely cause, in a plain sentence
};

/// What was found out about a submission. It holds no points, so a change of points or an
/// override needs nothing to be run again.
struct Assessment {
    /// By the names in Exercise::Part::checks.
    QMap<QString, Outcome> checks;
    std::optional<double> rate; ///< such as a share of games won; see Exercise::Item

    /// What costs nothing but is worth knowing, such as a test main that does not compile.
    QList<Outcome> remarks;

    /// It might come out otherwise on a machine that is less busy, and so is never cached.
    bool dependsOnTiming = false;

    /// Each is the paths of differing versions of one file, of which a person must choose.
    QList<QStringList> conflicts;

    /// The paths of the files that were marked, and for each check a fingerprint of its files.
    QStringList countedFiles;
    QMap<QString, QString> code;

    void setAll(const QStringList& names, const Outcome& outcome);
    void add(const Assessment& other);

    /// For the cache: the checks, the remarks and the rate.
    QJsonObject toJson() const;
    static Assessment fromJson(const QJsonObject& object);
};

} // namespace playbench
