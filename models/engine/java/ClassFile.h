#pragma once

#include <QStringList>

#include <vector>

namespace playbench {

/// What a compiled Java class does, as far as bans and reports need to know (JVM specification,
/// chapter 4). Compiled code has no comments, no unused imports and no look-alike names to be
/// misled by.
struct ClassFile {
    /// A method that is called, or a static field that is touched.
    struct Use {
        QString owner; ///< "java/util/Random"
        QString name;
        QString descriptor;
        QString place; ///< "TowerNimPlayer.java:12"
    };

    struct Member {
        QString name;
        QString descriptor;
        bool isStatic = false;
        std::vector<Use> uses = {};
        QString place = {}; ///< of its first statement
        int lastLine = 0;
        QStringList catches = {}; ///< the types that it catches; an empty one is a finally block

        /// "Counter.java:12, in next"
        QString placeText() const {
            return place + ", in " + (name == "<init>" ? "the constructor" : name);
        }
    };

    /// Throws std::runtime_error for bytes that are not a class file.
    explicit ClassFile(const QByteArray& bytes);

    QString name;
    bool isAbstract = false;
    QStringList parents; ///< the superclass, then the interfaces
    std::vector<Member> methods;
};

} // namespace playbench
