#include "models/engine/code/ChosenFile.h"

#include "models/engine/code/WorkCheck.h"
#include "models/engine/exercises/ExerciseList.h"
#include "models/engine/files/FileWalk.h"
#include "models/engine/grading/intake/StudentList.h"
#include "models/engine/grading/marks/MarkingJson.h"
#include "models/engine/nim/players/PlayerSpec.h"
#include "models/engine/town/TownFile.h"

#include <QFileInfo>

namespace playbench {
namespace {

ChosenFile::Kind kindOfChosenFile(const QString& path) {
    using enum ChosenFile::Kind;
    const QFileInfo file(path);
    if (isExercisePath(path)) {
        return Exercise;
    }
    if (file.isDir() || (file.isFile() && isArchiveName(path))) {
        return holdsSeveralPeople(path) ? Download : Submission;
    }
    if (!file.isFile()) {
        return Unknown;
    }
    if (isPlayerFile(path)) {
        return PlayerSource;
    }
    if (file.suffix() == "java") {
        return JavaFile;
    }
    if (isMarkingFile(path)) {
        return Marking;
    }
    if (isTownFileName(path)) {
        return isStudentList(path) ? StudentList : Town;
    }
    return file.isExecutable() ? Program : Unknown;
}

} // namespace

bool ChosenFile::mayBeWork() const {
    return kind == Kind::Submission || kind == Kind::JavaFile ||
           (kind == Kind::PlayerSource && path.endsWith(".java"));
}

ChosenFile identifyFile(const QString& path) {
    ChosenFile file{path, kindOfChosenFile(path)};
    if (file.mayBeWork() && file.kind != ChosenFile::Kind::Submission) {
        file.workPath = ChosenWork(path, {}).path;
        file.game = gameOfPlayerFile(path);
    }
    return file;
}

} // namespace playbench
