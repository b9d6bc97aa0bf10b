#include "models/engine/grading/marks/Selection.h"

#include <QObject>

namespace playbench {
namespace {

/// Removes the other versions of each class for which the instructor chose a file in `use`.
void dropOverruled(std::vector<JavaSource>& sources, const QString& type, const QStringList& use) {
    const auto mainTypeOf = [&](const JavaSource& source) {
        return candidatesFor(type, {source}).empty() ? source.outline.types.value(0) : type;
    };
    QSet<QString> settled;
    for (const JavaSource& source : sources) {
        if (use.contains(source.path)) {
            settled << mainTypeOf(source);
            settled.unite({source.outline.types.begin(), source.outline.types.end()});
        }
    }
    std::erase_if(sources, [&](const JavaSource& source) {
        return !use.contains(source.path) && settled.contains(mainTypeOf(source));
    });
}

/// Returns NotWritten if the class is certainly missing, and Undecided if it may be there
/// somewhere.
Outcome explainAbsence(const RequiredClass& required, const JavaKit& kit,
                       const Submission& submission, const std::vector<JavaSource>& sources) {
    const QString& type = required.type;
    if (!submission.problems.isEmpty() || sources.empty()) {
        QString summary =
            QObject::tr("No %1.java could be read from what was handed in.").arg(type);
        if (!submission.others.isEmpty()) {
            summary +=
                ' ' + QObject::tr("It holds %1.").arg(submission.others.mid(0, 10).join(", "));
        }
        return {Outcome::Cause::Undecided, summary};
    }
    for (const JavaSource& source : sources) {
        const bool looksLikeIt =
            required.mainMethod.isEmpty()
                ? source.outline.types.contains(type, Qt::CaseInsensitive) ||
                      (source.isNamedFor(type) && !source.outline.methods.isEmpty())
                : source.outline.methods.contains(required.mainMethod);
        if (looksLikeIt && !kit.contains(source.outline.types.value(0) + ".java")) {
            return {Outcome::Cause::Undecided,
                    QObject::tr("There is no class %1, but %2 looks like it under another name.")
                        .arg(type, source.path)};
        }
    }
    for (const QString& other : submission.others) {
        if (other.contains(type + '.') || other.endsWith(type)) {
            return {Outcome::Cause::Undecided,
                    QObject::tr("There is no %1.java, but there is a %2.").arg(type, other)};
        }
    }
    const bool hasFile = std::ranges::any_of(
        sources, [&](const JavaSource& source) { return source.isNamedFor(type); });
    return {Outcome::Cause::NotWritten,
            (hasFile ? QObject::tr("%1.java holds no class %1: it has not been written.")
                     : QObject::tr("%1.java is missing."))
                .arg(type)};
}

Selection conflictOf(const QString& type, const std::vector<JavaSource>& versions) {
    return {std::nullopt,
            {Outcome::Cause::Undecided,
             QObject::tr("There are differing versions of %1: %2.").arg(type, pathsOf(versions))},
            versions};
}

} // namespace

Selection selectSources(const Submission& submission, const RequiredClass& required,
                        const MarkingScheme& marking, JavaCompiler& compiler,
                        const JobControl& control) {
    std::vector<JavaSource> sources = submission.sources();
    if (!sources.empty()) {
        compiler.outline(sources, marking.settings.confinement, control);
    }
    return selectAmong(std::move(sources), submission, required, marking.exercise->kit,
                       marking.teams.value(submission.team).use);
}

Selection selectAmong(std::vector<JavaSource> sources, const Submission& submission,
                      const RequiredClass& required, const JavaKit& kit, const QStringList& use) {
    const QString& type = required.type;
    dropOverruled(sources, type, use);
    std::vector<JavaSource> candidates = candidatesFor(type, sources);
    const auto isNamesake = [&](const JavaSource& source) {
        return required.namesakePackages.contains(source.outline.package);
    };
    if (!std::ranges::all_of(candidates, isNamesake)) {
        std::erase_if(candidates, isNamesake);
    }
    if (candidates.empty()) {
        return {std::nullopt, explainAbsence(required, kit, submission, sources)};
    }
    if (candidates.size() > 1) {
        return conflictOf(type, candidates);
    }
    JavaTarget target(type, candidates.front(), sources, kit);
    target.signatures = required.signatures;
    if (!target.conflict.empty()) {
        return conflictOf(target.conflict.front().outline.types.front(), target.conflict);
    }
    const bool loadsPictures = std::ranges::any_of(
        target.sources, [](const JavaSource& source) { return source.text.contains("FromFile"); });
    return {.target = target,
            .pictures = loadsPictures ? submission.picturesFor(target.sources.front())
                                      : QMap<QString, QByteArray>()};
}

} // namespace playbench
