#include "models/engine/grading/marks/CompileOutcomes.h"

#include "models/engine/java/Jdk.h"

#include <QObject>
#include <QRegularExpression>

namespace playbench {
namespace {

/// "PureStack.java:21: cannot find symbol: class bool"
QString firstError(const QString& errors) {
    static const QRegularExpression symbol(R"(^ +symbol: +(.+)$)",
                                           QRegularExpression::MultilineOption);
    const QString line = errors.section('\n', 0, 0).replace(": error: ", ": ");
    const QString missing = symbol.match(errors).captured(1);
    return line.endsWith("cannot find symbol") && !missing.isEmpty() ? line + ": " + missing : line;
}

/// Empty unless the fault is an import from a library.
QString libraryText(const JavaFault& fault) {
    static const QRegularExpression library(R"(^(org|com|net|io|junit|javafx|lombok)\.)");
    return fault.isLibrary ||
                   (fault.kind == JavaFault::Kind::Import && fault.name.contains(library))
               ? QObject::tr("%1 imports %2, from a library that was not given. Give its jar with "
                             "--lib, or with Add a library in the window.")
                     .arg(fault.file, fault.name)
               : QString();
}

QString hintFor(const JavaFault& fault) {
    if (const QString library = libraryText(fault); !library.isEmpty()) {
        return library;
    }
    if (!fault.missingImport.isEmpty()) {
        return QObject::tr("An import is missing: add 'import %1;' at the top of %2.")
            .arg(fault.missingImport, fault.file);
    }
    if (fault.errors.contains("illegal start of expression")) {
        return QObject::tr("A statement may be unfinished, or a } missing, at or above that line.");
    }
    if (fault.errors.contains("reached end of file")) {
        return QObject::tr("A } may be missing at or above that line.");
    }
    return fault.name == "equals" && fault.errors.contains("does not override")
               ? QObject::tr("To override equals, make its parameter an Object.")
               : QString();
}

} // namespace

QString excuseFor(const JavaFault& fault) {
    if (fault.javaNeeded > 0) {
        return QObject::tr("%1 may need Java %2 (%3), and was compiled with Java %4.")
            .arg(fault.file, QString::number(fault.javaNeeded), firstError(fault.errors),
                 findJdk().version);
    }
    return libraryText(fault);
}

QList<Outcome> layoutRemarks(const JavaTarget& target) {
    QList<Outcome> remarks;
    for (const JavaSource& source : target.sources) {
        const JavaOutline& outline = source.outline;
        const QString name = source.path.section('/', -1);
        if (outline.hasPublicType && !source.isNamedFor(outline.types.front())) {
            remarks.append(
                {.summary = QObject::tr("%1 should be named %2.java, after its public class.")
                                .arg(name, outline.types.front())});
        }
        if (const QString& package = target.sources.front().outline.package;
            outline.package.isEmpty() && !package.isEmpty()) {
            remarks.append(
                {.summary = QObject::tr("%1 should start with 'package %2;'.").arg(name, package)});
        }
    }
    return remarks;
}

Outcome compileFailure(const QString& lead, const JavaFault& fault) {
    return {.state = Outcome::State::Failed,
            .summary = QString("%1 (%2).").arg(lead, firstError(fault.errors)),
            .detail = fault.errors,
            .hint = hintFor(fault)};
}

Outcome refusalOutcome(const JavaBuild& build) {
    const JavaFault& fault = *build.refusal;
    Outcome outcome = compileFailure(QObject::tr("%1 does not compile").arg(fault.file), fault);
    if (const QString excuse = excuseFor(fault); !excuse.isEmpty()) {
        return {Outcome::State::Undecided, excuse, fault.errors};
    }
    if (build.isRefusalDoubtful) {
        outcome.state = Outcome::State::Undecided;
        outcome.summary += ' ' + QObject::tr("The rest cannot be tested until that part is fixed.");
    }
    return outcome;
}

void accountForFaults(Assessment& assessment, const JavaBuild& build) {
    const bool lostWork = std::ranges::any_of(build.faults, &JavaFault::isInWork);
    for (const JavaFault& fault : build.faults) {
        const QString excuse = lostWork ? excuseFor(fault) : QString();
        bool told = fault.isInKit || fault.cause;
        for (Outcome& outcome : assessment.checks) {
            told = told || outcome.detail.contains(fault.errors);
            // Only a failure that the compiler had a part in.
            if (!excuse.isEmpty() && outcome.state == Outcome::State::Failed &&
                (outcome.detail.contains(": error: ") || outcome.summary.contains("there is no"))) {
                outcome = {Outcome::State::Undecided, excuse, outcome.detail};
            }
        }
        if (!told) {
            const QString what = fault.kind == JavaFault::Kind::Import
                                     ? QObject::tr("the import of %1").arg(fault.name)
                                     : fault.name;
            assessment.remarks << compileFailure(
                QObject::tr("It was marked without %1, which does not compile").arg(what), fault);
        }
    }
}

} // namespace playbench
