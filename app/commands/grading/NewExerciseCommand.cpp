#include "app/commands/CommandList.h"
#include "app/commands/Console.h"
#include "models/engine/exercises/ExerciseList.h"
#include "models/engine/exercises/junit/ExerciseDraft.h"
#include "models/engine/exercises/junit/ExerciseFile.h"
#include "models/engine/files/NewFiles.h"
#include "models/engine/text/CommandText.h"
#include "models/engine/text/RulesText.h"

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
        if (m_folder.isEmpty()) {
            throw inputError("Give a folder, as in '" + about().example + "'.");
        }
        // A bare name might be taken for a built-in exercise's.
        const QString path = m_folder.contains('/') ? m_folder : "./" + m_folder;
        const auto tryIt = [&](const QString& work) {
            return "  " + CommandText("grade").add(work).add("--exercise", path).toString();
        };
        if (const std::optional<ExerciseDraft> draft = draftExercise(m_folder)) {
            const QString file = QDir(m_folder).filePath(exerciseFileName);
            writeNewFiles(m_folder, {{file, draft->text()}});
            m_output.deliver(QStringList{"Wrote " + file + " for the tests in that folder."} +
                                 draft->choices +
                                 QStringList{"Try it on its own solution:", tryIt(path)},
                             {{"files", QJsonArray{file}}, {"exercise", draft->file}});
            return;
        }
        const QStringList files = writeExampleExercise(m_folder);
        m_output.deliver({"Wrote " + files.join(", ") + ". Try it on its own solution:",
                          tryIt(path + "/Counter.java")},
                         {{"files", QJsonArray::fromStringList(files)}});
    }

private:
    QString m_folder;
    Output m_output;
};

} // namespace

std::unique_ptr<Command> makeNewExerciseCommand() {
    return std::make_unique<NewExerciseCommand>();
}

} // namespace playbench
