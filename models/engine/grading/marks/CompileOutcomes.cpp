#include "models/engine/grading/marks/CompileOutcomes.h"

#include "models/engine/text/RulesText.h"

#include <QObject>
#include <QRegularExpression>

namespace playbench {
namespace {

/// Returns " Did you mean ...?" for a misspelt import from the course's library, or else "".
QString importMeant(const JavaFault& fault) {
    const QStringList names{"comp1110.lib.*",
                            "comp1110.lib.Date",
                            "comp1110.lib.Functions.*",
                            "comp1110.testing.Comp1110Unit.*",
                            "comp1110.universe.*",
                            "comp1110.universe.Colour.*",
                            "comp1110.universe.Image.*",
                            "comp1110.universe.Universe.*"};
    // The course's console package is real, and is not in our kit.
    const bool mayBeSlip = fault.kind == JavaFault::Kind::Import &&
                           !fault.name.startsWith("comp1110.console") &&
                           !names.contains(fault.name);
    return mayBeSlip ? didYouMean(fault.name, names) : QString();
}

/// Returns a message if the fault is an import from a missing library, or else an empty string.
QString libraryText(const JavaFault& fault) {
    if (!importMeant(fault).isEmpty()) {
        return {};
    }
    static const QRegularExpression library(R"(^(org|com|net|io|junit|javafx|lombok)\.)");
    return fault.isLibrary ||
                   (fault.kind == JavaFault::Kind::Import && fault.name.contains(library))
               ? QObject::tr("%1 imports %2, from a library that was not given. Give that "
                             "missing library with --lib, or with Add a library in the window.")
                     .arg(fault.file, fault.name)
               : QString();
}

QString hintFor(const JavaFault& fault) {
    if (const QString library = libraryText(fault); !library.isEmpty()) {
        return library;
    }
    if (const QString meant = importMeant(fault); !meant.isEmpty()) {
        return QObject::tr("The import of %1 is misspelt.%2").arg(fault.name, meant);
    }
    if (!fault.missingImport.isEmpty()) {
        return QObject::tr("An import is missing: add 'import %1;' at the top of %2.")
            .arg(fault.missingImport, fault.file);
    }
    if (fault.codes.contains("compiler.err.illegal.start.of.expr")) {
        return QObject::tr("A statement may be unfinished, or a } missing, at or above that line.");
    }
    if (fault.codes.contains("compiler.err.premature.eof")) {
        return QObject::tr("A } may be missing at or above that line.");
    }
    return fault.name.section('.', -1) == "equals" &&
                   fault.codes.contains("compiler.err.method.does.not.override.superclass")
               ? QObject::tr("To override equals, make its parameter an Object.")
               : QString();
}

Remark remarkOn(const JavaFault& fault, const JavaBuild& build) {
    if (fault.kind == JavaFault::Kind::MissingMethod) {
        const Outcome missing = missingMethods(fault, build);
        return {missing.summary, missing.detail,
                QObject::tr("It was marked as if each of them threw an exception.")};
    }
    const QString what = fault.kind == JavaFault::Kind::Import
                             ? QObject::tr("the import of %1").arg(fault.name)
                             : fault.name;
    const Outcome failure = compileFailure(
        QObject::tr("It was marked without %1, which does not compile").arg(what), fault);
    return {failure.summary, failure.detail, failure.hint};
}

} // namespace

QString excuseFor(const JavaFault& fault, const JavaBuild& build) {
    if (fault.javaNeeded > 0) {
        return QObject::tr("%1 may need Java %2 (%3), and was compiled with Java %4.")
            .arg(fault.file, QString::number(fault.javaNeeded), fault.headline,
                 build.libraries.jdk().version);
    }
    return libraryText(fault);
}

QList<Remark> layoutRemarks(const JavaTarget& target) {
    QList<Remark> remarks;
    for (const JavaSource& source : target.sources) {
        const JavaOutline& outline = source.outline;
        const QString name = source.path.section('/', -1);
        if (outline.hasPublicType && !source.isNamedFor(outline.types.front())) {
            remarks.append({QObject::tr("%1 should be named %2.java, after its public class.")
                                .arg(name, outline.types.front())});
        }
        if (const QString& package = target.sources.front().outline.package;
            outline.package.isEmpty() && !package.isEmpty()) {
            remarks.append({QObject::tr("%1 should start with 'package %2;'.").arg(name, package)});
        }
        if (outline.damagedLine > 0) {
            remarks.append({QObject::tr("%1:%2 has a letter in quotes that could not be read. Save "
                                        "the file as UTF-8.")
                                .arg(name, QString::number(outline.damagedLine))});
        }
    }
    return remarks;
}

Outcome compileFailure(const QString& lead, const JavaFault& fault) {
    return {.cause = Outcome::Cause::CompileError,
            .summary = QString("%1 (%2).").arg(lead, fault.headline),
            .detail = fault.errors,
            .hint = hintFor(fault),
            .place = fault.isInKit ? QString() : fault.place,
            .faults = {fault.id()}};
}

Outcome missingMethods(const JavaFault& fault, const JavaBuild& build) {
    const QString type = fault.name.section('.', 0, -2);
    Outcome outcome{
        .cause = Outcome::Cause::MissingMember, .detail = fault.errors, .place = fault.place};
    QStringList methods;
    for (const JavaFault& other : build.faults) {
        if (other.kind == JavaFault::Kind::MissingMethod && other.file == fault.file &&
            other.name.section('.', 0, -2) == type) {
            methods << other.name.section('.', -1);
            outcome.faults << other.id();
        }
    }
    methods.sort();
    const QString last = methods.takeLast();
    outcome.summary = methods.isEmpty()
                          ? QObject::tr("The method %1 is missing from %2.").arg(last, type)
                          : QObject::tr("The methods %1 and %2 are missing from %3.")
                                .arg(methods.join(", "), last, type);
    return outcome;
}

Outcome refusalOutcome(const JavaBuild& build) {
    const JavaFault& fault = *build.refusal;
    Outcome outcome = compileFailure(QObject::tr("%1 does not compile").arg(fault.file), fault);
    if (const QString excuse = excuseFor(fault, build); !excuse.isEmpty()) {
        return {Outcome::Cause::Undecided, excuse, fault.errors};
    }
    if (build.isRefusalDoubtful) {
        outcome.cause = Outcome::Cause::Undecided;
        outcome.summary += ' ' + QObject::tr("The rest cannot be tested until that part is fixed.");
    }
    return outcome;
}

void accountForFaults(Assessment& assessment, const JavaBuild& build) {
    const bool lostWork = std::ranges::any_of(build.faults, &JavaFault::isInWork);
    QStringList told;
    for (const Outcome& outcome : std::as_const(assessment.checks)) {
        told << outcome.faults;
    }
    for (const JavaFault& fault : build.faults) {
        const QString excuse = lostWork ? excuseFor(fault, build) : QString();
        for (Outcome& outcome : assessment.checks) {
            if (!excuse.isEmpty() && (outcome.cause == Outcome::Cause::CompileError ||
                                      outcome.cause == Outcome::Cause::MissingMember)) {
                outcome = {Outcome::Cause::Undecided, excuse, outcome.detail};
            }
        }
        if (fault.isInKit || fault.cause || told.contains(fault.id())) {
            continue;
        }
        if (const Remark remark = remarkOn(fault, build);
            std::ranges::count(assessment.remarks, remark.summary, &Remark::summary) == 0) {
            assessment.remarks << remark;
        }
    }
}

} // namespace playbench
