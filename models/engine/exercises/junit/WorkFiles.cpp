#include "models/engine/exercises/junit/WorkFiles.h"

#include "models/engine/grading/marks/CompileOutcomes.h"

#include <QObject>

namespace playbench {
namespace {

/// Returns a sentence naming the missing imports, which a newer Java would not fix, or "" if none.
QString missingImportText(const JavaTarget& target) {
    const JavaSource& root = target.sources.front();
    QStringList missing = root.outline.unknownImports;
    missing.removeIf([&](const QString& name) {
        return std::ranges::any_of(target.sources, [&](const JavaSource& source) {
            return !source.outline.package.isEmpty() && name.startsWith(source.outline.package);
        });
    });
    return missing.isEmpty() ? QString()
                             : QObject::tr("%1.java imports %2, which is missing. ")
                                   .arg(target.type, missing.join(", "));
}

} // namespace

WorkFiles::WorkFiles(const QStringList& types, const std::vector<Selection>& selections,
                     const QMap<QString, QString>& homes, const Jdk& jdk) {
    std::vector<JavaTarget> targets;
    for (qsizetype place = 0; const Selection& selection : selections) {
        const QString& type = types.at(place++);
        if (!selection.target) {
            absent[type] = selection.obstacle;
        } else if (isClassless(selection.target->sources.front(), type) &&
                   jdk.feature() < firstClasslessJava) {
            absent[type] = {Outcome::Cause::Undecided,
                            missingImportText(*selection.target) +
                                tooOldForClasslessText(type + ".java", jdk)};
            javaNeeded = firstClasslessJava;
        } else {
            targets.push_back(*selection.target);
            pictures.insert(selection.pictures);
        }
    }

    QStringList taken;
    const auto take = [&](const JavaSource& source, const QString& type, const QString& home) {
        if (!taken.contains(source.path)) {
            taken << source.path;
            ownTypes << source.outline.types;
            files.push_back(workFile(source, type, home));
        }
    };
    QMap<QString, QString> moves;
    for (const JavaTarget& target : targets) {
        const JavaSource& root = target.sources.front();
        const QString home = homes[target.type];
        moves[root.outline.package] = home;
        copies.insert(target.provided);
        take(root, target.type, home);
        remarks << layoutRemarks(target);
        if (root.outline.package != home && !root.outline.isBroken) {
            remarks.append(
                {home.isEmpty()
                     ? QObject::tr("%1.java should have no package line.").arg(target.type)
                     : QObject::tr("%1.java should start with 'package %2;'.")
                           .arg(target.type, home)});
        }
    }
    // A helper class moves to the package of the class that needs it. A class with no package can
    // be used only by other classes that have none.
    const bool needsNone = moves.values().contains(QString());
    for (const JavaTarget& target : targets) {
        for (const std::vector<JavaSource>* helpers : {&target.sources, &target.forMain}) {
            for (const JavaSource& helper : *helpers) {
                const QString& package = helper.outline.package;
                take(helper, helper.outline.types.value(0),
                     moves.value(package, needsNone ? QString() : package));
            }
        }
    }
}

bool isClassless(const JavaSource& source, const QString& type) {
    return source.outline.isClassless && !source.outline.types.contains(type);
}

JavaCompiler::File workFile(const JavaSource& source, const QString& type, const QString& home) {
    return isClassless(source, type)
               ? JavaCompiler::File{type + ".java", "CLASSLESS", {}, source.text.toUtf8()}
               : JavaCompiler::File::of(source, "WORK", type, home);
}

} // namespace playbench
