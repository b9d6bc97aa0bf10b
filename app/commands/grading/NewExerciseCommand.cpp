#include "app/commands/CommandList.h"
#include "app/commands/Console.h"
#include "models/engine/exercises/ExerciseList.h"
#include "models/engine/text/CommandText.h"
#include "rules/text/Text.h"

#include <QJsonArray>

namespace playbench {
namespace {

class NewExerciseCommand : public Command {
public:
    About about() const override {
        return {"new-exercise", "Write a small exercise with JUnit tests, to start from",
                "playbench new-exercise counter"};
    }

    std::vector<Option> options() override {
        return {pathOption("DIR", "", "The folder to write it in", m_folder),
                jsonOption(m_output.json)};
    }

    void run() override {
        if (m_folder.empty()) {
            throw InputError("Give a folder, as in '" + about().example + "'.");
        }
        const QString folder = QString::fromStdString(m_folder);
        const QStringList files = writeExampleExercise(folder);
        // A bare name might be taken for a built-in exercise's.
        const QString path = folder.contains('/') ? folder : "./" + folder;
        m_output.deliver({"Wrote " + files.join(", ") + ". Try it on its own solution:",
                          "  " + CommandText("grade")
                                     .add(path + "/Counter.java")
                                     .add("--exercise", path)
                                     .toString()},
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
