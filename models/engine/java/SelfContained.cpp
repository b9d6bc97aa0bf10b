#include "models/engine/java/SelfContained.h"

#include "models/engine/java/ClassFile.h"

#include <QRegularExpression>

namespace playbench {
namespace {

/// Returns whether this is an array, or a JDK class that keeps no state outside its objects.
bool isPlainClass(const QString& name) {
    static const QRegularExpression plain(
        R"(\A(\[.*|playbench/Stub|java/util/function/\w+|java/(lang|util)/\w*(Exception|Error))"
        "|java/lang/(Object|Throwable|Enum|Record|Comparable|Iterable|Cloneable|Math|Number|Integer"
        "|Long|Short|Byte|Double|Float|Boolean|Character|CharSequence|String|StringBuilder)"
        "|java/util/(Objects|Arrays|Collections|Collection|Iterator|ListIterator|Comparator|List"
        "|ArrayList|LinkedList|Vector|Stack|Deque|ArrayDeque|Set|HashSet|Map|HashMap|Optional"
        R"(|StringJoiner|Random))\z)");
    return plain.match(name).hasMatch();
}

bool isPlainMember(const ClassFile::Use& use) {
    static const QRegularExpression plain(
        R"(\A(java/lang/System\.(out|err|arraycopy|lineSeparator|nanoTime|currentTimeMillis))"
        R"(|java/io/PrintStream\.(print|println|printf|format|flush))"
        R"(|java/lang/Class\.(getName|getSimpleName|isInstance|desiredAssertionStatus))\z)");
    return plain.match(use.owner + '.' + use.name).hasMatch();
}

/// Returns whether a method of this name can reach other threads, the JVM's string pool, or a main
/// method, which is not checked.
bool isRiskyName(const QString& method) {
    return method.contains("parallel") || method == "intern" || method == "main";
}

/// Returns whether a method is a finalizer, which could run during another student's code, or may
/// catch an Error, which would hide that the JVM is damaged.
bool isRiskyMethod(const ClassFile::Member& method) {
    const auto mayBeError = [](const QString& type) {
        return !type.startsWith("java/") || !type.endsWith("Exception");
    };
    return method.name == "finalize" || std::ranges::any_of(method.catches, mayBeError);
}

} // namespace

bool isSelfContained(const JavaBuild& build) {
    // Build.java skips a student's classes in these packages.
    static const QRegularExpression reserved(R"((playbench|junit|org)\..*)");
    QStringList reached = build.studentClasses.keys();
    if (reached.indexOf(reserved) >= 0) {
        return false;
    }
    // A provided class is allowed if it passes the same test.
    const auto isAllowed = [&](const QString& internalName) {
        const QString name = QString(internalName).replace('/', '.');
        if (build.providedClasses.contains(name) && !reached.contains(name)) {
            reached << name;
        }
        return reached.contains(name) || isPlainClass(internalName);
    };
    const auto isAllowedUse = [&](const ClassFile::Use& use) {
        return !isRiskyName(use.name) && (isAllowed(use.owner) || isPlainMember(use));
    };
    const auto isAllowedMethod = [&](const ClassFile::Member& method) {
        const bool neverRuns = method.isStatic && method.name == "main";
        return neverRuns ||
               (!isRiskyMethod(method) && std::ranges::all_of(method.uses, isAllowedUse));
    };
    // The list grows as its classes are read.
    for (qsizetype next = 0; next < reached.size();) {
        const QString name = reached.value(next++);
        const ClassFile type(build.studentClasses.value(name, build.providedClasses.value(name)));
        if (!std::ranges::all_of(type.parents, isAllowed) ||
            !std::ranges::all_of(type.methods, isAllowedMethod)) {
            return false;
        }
    }
    return true;
}

} // namespace playbench
