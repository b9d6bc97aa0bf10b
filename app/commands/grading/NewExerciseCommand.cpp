#include "app/commands/CommandList.h"
#include "app/commands/Console.h"
#include "models/engine/exercises/ExerciseList.h"
#include "models/engine/exercises/junit/ExerciseDraft.h"
#include "models/engine/exercises/junit/ExerciseFile.h"
#include "models/engine/files/NewFiles.h"
#include "models/engine/text/CommandText.h"
#include "rules/text/Text.h"

#include <QDir>
#include <QJsonArray>

namespace playbench {
namespace {

class NewExerciseCommand : public Command {
public:
    About about() const override {
        return {"new-exercise", "Make your JUnit tests an exercise, or write a small example",
                "playbench new-exercise counter"};
    }

    std::vector<Option> options() override {
        return {pathOption("DIR", "", "Your project with its tests, or a new folder", m_folder),
                jsonOption(m_output.json)};
    }

    void run() override {
        if (m_folder.empty()) {
            throw InputError("Give a folder, as in '" + about().example + "'.");
        }
        const QString folder = QString::fromStdString(m_folder);
        // A bare name might be taken for a built-in exercise's.
        const QString path = folder.contains('/') ? folder : "./" + folder;
        const auto tryIt = [&](const QString& work) {
            return "  " + CommandText("grade").add(work).add("--exercise", path).toString();
        };
        if (const std::optional<ExerciseDraft> draft = draftExercise(folder)) {
            const QString file = QDir(folder).filePath(exerciseFileName);
            writeNewFiles(folder, {{file, draft->text()}});
            m_output.deliver(QStringList{"Wrote " + file + " for the tests in that folder."} +
                                 draft->choices +
                                 QStringList{"Try it on its own solution:", tryIt(path)},
                             {{"files", QJsonArray{file}}, {"exercise", draft->file}});
            return;
        }
        const QStringList files = writeExampleExercise(folder);
        m_output.deliver({"Wrote " + files.join(", ") + ". Try it on its own solution:",
                          tryIt(path + "/Counter.java")},
                         {{"files", QJsonArray::fromStringList(files)}});
    }

private:
    std::string m_folder;
    Output m_output;
};

} // namespace

std::unique_ptr<Command> makeNewExerciseCommand() {
    return std::make_unique<NewExerciseCommand>();
}

} // namespace playbench
