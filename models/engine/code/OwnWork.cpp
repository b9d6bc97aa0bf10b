#include "models/engine/code/OwnWork.h"

#include "models/engine/exercises/nim/TowerNimExercise.h"
#include "models/engine/grading/intake/Download.h"
#include "models/engine/java/JavaHarness.h"

#include <QDir>

namespace playbench {

QString OwnWork::name() const {
    return QFileInfo(QDir::cleanPath(path)).fileName();
}

QStringList OwnWork::flags() const {
    QStringList words;
    for (const QString& jar : libraries) {
        words << "--lib" << jar;
    }
    return words + javaFlags(confinement, jdk);
}

bool holdsSeveralPeople(const QString& path) {
    return holdsUploads(path, *towerNimExercise()) &&
           !holdsOnePersonsLabs(path, *towerNimExercise());
}

} // namespace playbench
