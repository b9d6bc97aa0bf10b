#include "models/grading/Selection.h"

#include "models/programs/JavaBuild.h"

#include <QRegularExpression>

namespace playbench {
namespace {

void dropOverruled(std::vector<JavaSource>& sources, const QStringList& use) {
    QSet<QString> settled;
    for (const JavaSource& source : sources) {
        if (use.contains(source.path)) {
            settled.unite({source.types.begin(), source.types.end()});
        }
    }
    std::erase_if(sources, [&](const JavaSource& source) {
        return !use.contains(source.path) && settled.contains(source.types.value(0));
    });
}

/// A file that is surely missing costs its points. One that may be there needs a person.
Outcome explainAbsence(const QString& type, const Upload& upload) {
    if (!upload.problems.isEmpty() || upload.sources.empty()) {
        QString summary =
            QObject::tr("No %1.java could be read from what was handed in.").arg(type);
        if (!upload.others.isEmpty()) {
            summary += ' ' + QObject::tr("It holds %1.").arg(upload.others.join(", "));
        }
        return {Outcome::State::Undecided, summary};
    }
    const QRegularExpression declaration(type == "PureStack" ? R"(\bvoid\s+push\s*\()"
                                                             : R"(\bTowerNim\s+getMove\s*\()");
    for (const JavaSource& source : upload.sources) {
        if (!kitTypes().contains(source.types.value(0)) && source.code.contains(declaration)) {
            return {Outcome::State::Undecided,
                    QObject::tr("There is no class %1, but %2 looks like it under another name.")
                        .arg(type, source.path)};
        }
    }
    for (const QString& other : upload.others) {
        if (other.startsWith(type + '.')) {
            return {Outcome::State::Undecided,
                    QObject::tr("There is no %1.java, but there is a %2.").arg(type, other)};
        }
    }
    return {Outcome::State::Missing, QObject::tr("%1.java is missing.").arg(type)};
}

Selection rivalry(const QString& type, const std::vector<JavaSource>& versions) {
    Selection selection;
    selection.obstacle = {
        Outcome::State::Undecided,
        QObject::tr("There are differing versions of %1: %2.").arg(type, pathsOf(versions))};
    for (const JavaSource& version : versions) {
        selection.rivals << version.path;
    }
    return selection;
}

} // namespace

Selection selectSources(const Submission& submission, const QString& type, const QStringList& use) {
    Upload upload = submission.unpack();
    dropOverruled(upload.sources, use);
    const std::vector<JavaSource> candidates = upload.candidatesFor(type);
    if (candidates.empty()) {
        return {{}, explainAbsence(type, upload)};
    }
    // It would compile, and the kit's own class would then be tested in its place.
    if (candidates.size() == 1 && !candidates.front().types.contains(type)) {
        return {{}, {Outcome::State::Missing, QObject::tr("%1.java holds no class.").arg(type)}};
    }
    const std::vector<JavaSource> reached = withHelpers(candidates.front(), upload.sources);
    for (const JavaSource& source : reached) {
        const QString name = &source == &reached.front() ? type : source.types.front();
        if (const std::vector<JavaSource> versions = upload.candidatesFor(name);
            versions.size() > 1) {
            return rivalry(name, versions);
        }
    }
    return {reached, {}};
}

} // namespace playbench
