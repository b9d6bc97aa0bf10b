#include "models/engine/nim/players/Bans.h"

#include "models/engine/java/ClassFile.h"

#include <QObject>
#include <QRegularExpression>

#include <map>
#include <set>

namespace playbench {
namespace {

QString internalName(QString className) {
    return className.replace('.', '/');
}

/// Works out which methods of a student's compiled classes can run when given methods of the main
/// class are called.
class CallGraph {
public:
    explicit CallGraph(const JavaBuild& build) : m_root(internalName(build.className)) {
        for (const auto& [name, bytes] : build.studentClasses.asKeyValueRange()) {
            m_classes.emplace(internalName(name), bytes);
        }
        for (const QString& name : build.providedClasses.keys()) {
            m_kitNames[internalName(name)] = name.section('.', -1);
        }
    }

    const QString& root() const { return m_root; }

    /// Returns the simple name of a class that the course provides, such as "TowerNim", whatever
    /// its package. Empty for any other class.
    QString kitName(const QString& name) const { return m_kitNames.value(name); }

    /// Returns whether the class is, or descends from, one of these course-provided classes.
    bool isA(const QString& name, const QStringList& kitNames) const {
        return std::ranges::any_of(lineage(name), [&](const QString& ancestor) {
            return kitNames.contains(kitName(ancestor));
        });
    }

    /// Returns whether the main class, or a superclass that the student wrote, has a method of this
    /// name.
    bool isWritten(const QString& method) const {
        return std::ranges::any_of(lineage(m_root), [&](const QString& name) {
            const auto type = m_classes.find(name);
            return type != m_classes.end() &&
                   std::ranges::count(type->second.methods, method, &ClassFile::Member::name) > 0;
        });
    }

    /// Returns the class and its supertypes. Only the supertypes of the student's own classes are
    /// followed.
    QStringList lineage(const QString& name) const {
        QStringList names{name};
        if (const auto found = m_classes.find(name); found != m_classes.end()) {
            for (const QString& parent : found->second.parents) {
                names << lineage(parent);
            }
        }
        return names;
    }

    /// Returns every use of a member that can be reached by constructing the main class and calling
    /// these methods.
    std::vector<ClassFile::Use> usesFrom(const QStringList& entryPoints) {
        m_made = {m_root};
        m_uses = {{m_root, "<init>", "()V", {}}};
        for (bool foundMore = true; foundMore;) {
            foundMore = false;
            for (const auto& [name, type] : m_classes) {
                for (const ClassFile::Member& method : type.methods) {
                    const bool isEntry = !method.isStatic && entryPoints.contains(method.name) &&
                                         lineage(m_root).contains(name);
                    if (!m_reached.contains(&method) && (isEntry || canRun(type, method))) {
                        reach(method);
                        foundMore = true;
                    }
                }
            }
        }
        return m_uses;
    }

private:
    void reach(const ClassFile::Member& method) {
        m_reached.insert(&method);
        for (const ClassFile::Use& use : method.uses) {
            m_uses.push_back(use);
            if (use.name == "<init>") {
                m_made << use.owner;
            }
        }
    }

    bool canRun(const ClassFile& type, const ClassFile::Member& method) const {
        const QStringList ancestors = lineage(type.name);
        const bool overridable =
            m_made.contains(type.name) && !method.isStatic && method.name != "<init>";
        // The library may call back into a Runnable, a Comparator or the like.
        const auto isLibrary = [](const QString& name) {
            return name.startsWith("java") && name.contains('/') && name != "java/lang/Object";
        };
        if (overridable && !isA(type.name, {"Player"}) &&
            std::ranges::any_of(ancestors, isLibrary)) {
            return true;
        }
        return std::ranges::any_of(m_uses, [&](const ClassFile::Use& use) {
            if (method.name == "<clinit>") {
                return use.owner == type.name;
            }
            if (use.name != method.name || use.descriptor != method.descriptor) {
                return false;
            }
            return method.name == "<init>" ? use.owner == type.name
                                           : lineage(use.owner).contains(type.name) ||
                                                 (overridable && ancestors.contains(use.owner));
        });
    }

    QString m_root;
    QMap<QString, QString> m_kitNames;
    std::map<QString, ClassFile> m_classes;
    std::set<const ClassFile::Member*> m_reached;
    QSet<QString> m_made;
    std::vector<ClassFile::Use> m_uses;
};

QString javaName(const ClassFile::Use& use) {
    return use.owner.section('/', -1) + '.' + use.name;
}

/// Returns whether the call draws a random number. Only constructing a generator does not count,
/// because a test main often does that.
bool drawsAtRandom(const ClassFile::Use& use, const QStringList& ownerLineage) {
    static const QRegularExpression generator("^java/.*Random(Generator)?$");
    static const QStringList shortcuts{"Math.random", "StrictMath.random", "Collections.shuffle",
                                       "UUID.randomUUID"};
    static const QRegularExpression draw("^(next|ints$|longs$|doubles$|generateSeed$)");
    return (use.owner.startsWith("java/") && shortcuts.contains(javaName(use))) ||
           (ownerLineage.indexOf(generator) >= 0 && draw.match(use.name).hasMatch());
}

} // namespace

QStringList findPlayerBans(const JavaBuild& build) {
    const QStringList providedPlayers{"RandomPlayer", "TowerNimPerfectPlayer"};
    CallGraph graph(build);
    const std::vector<ClassFile::Use> uses = graph.usesFrom({"getMove"});

    const bool asksAnotherPlayer =
        graph.isA(graph.root(), providedPlayers) ||
        std::ranges::any_of(uses, [&](const ClassFile::Use& use) {
            return use.name == "getMove" &&
                   (graph.kitName(use.owner) == "Player" || graph.isA(use.owner, providedPlayers));
        });
    QStringList bans;
    for (const ClassFile::Use& use : uses) {
        if (drawsAtRandom(use, graph.lineage(use.owner))) {
            bans << QObject::tr("%1 uses randomness (%2), which is banned.")
                        .arg(use.place, javaName(use));
        } else if (use.name == "getOptions" &&
                   graph.isA(use.owner, {"TowerNim", "CombinatorialGame"})) {
            bans << QObject::tr("%1 calls getOptions, which is banned.").arg(use.place);
        } else if (asksAnotherPlayer && providedPlayers.contains(graph.kitName(use.owner))) {
            bans << QObject::tr("%1 uses the provided %2, which is banned.")
                        .arg(use.place, graph.kitName(use.owner));
        }
    }
    bans.removeDuplicates();
    return bans;
}

bool needsAStub(const JavaBuild& build) {
    return std::ranges::count(CallGraph(build).usesFrom({"getMove"}), "playbench/Stub",
                              &ClassFile::Use::owner) > 0;
}

LibraryStackUse findLibraryStacks(const JavaBuild& build) {
    LibraryStackUse found;
    CallGraph graph(build);
    static const QRegularExpression hasPush("^java/util/.*(Stack|LinkedList|Deque)$");
    if (!graph.isWritten("push") || !graph.isWritten("pop") || !graph.isWritten("peek")) {
        found.inheritedFrom = graph.lineage(graph.root()).filter(hasPush).value(0).section('/', -1);
    }
    for (const ClassFile::Use& use : graph.usesFrom({"push", "pop", "peek", "isEmpty", "equals"})) {
        if (use.owner == "java/util/Stack" && found.stack.isEmpty()) {
            found.stack = use.place;
        } else if (use.owner.startsWith("java/") && use.owner.endsWith("Deque") &&
                   found.deque.isEmpty()) {
            found.deque = use.place;
        }
    }
    return found;
}

} // namespace playbench
