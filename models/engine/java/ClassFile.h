#pragma once

#include <QStringList>

#include <vector>

namespace playbench {

/// A parsed Java class file: its methods and what they call (JVM specification, chapter 4). Bans
/// check this and not the source, where comments, unused imports and look-alike names would
/// mislead.
struct ClassFile {
    /// One call of a method, or one access to a static field.
    struct Use {
        QString owner; ///< "java/util/Random"
        QString name;
        QString descriptor;
        QString place; ///< "TowerNimPlayer.java:12"
    };

    /// A method of the class.
    struct Member {
        QString name;
        QString descriptor;
        bool isStatic = false;
        std::vector<Use> uses = {};
        QString place = {}; ///< the file and line of the method's first statement
        int lastLine = 0;
        QStringList catches = {}; ///< the caught types; an empty name is a finally block

        /// Returns the method's location for a message, as in "Counter.java:12, in next".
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
