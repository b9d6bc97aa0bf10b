#include "app/commands/CommandList.h"
#include "app/commands/Console.h"
#include "models/engine/formats/LineReader.h"
#include "models/engine/text/RulesText.h"
#include "models/platform/Platform.h"
#include "rules/baskets/BasketText.h"
#include "rules/text/Text.h"

#include <QJsonArray>

#include <iostream>

namespace playbench {
namespace {

class CompareCommand : public Command {
public:
    About about() const override {
        return {"compare", "Compare two baskets of fruit",
                "playbench compare '5 oranges =? 7 green apples'"};
    }

    std::vector<Option> options() override {
        return {wordsOption("LINE", "Two baskets with =? between; without it, read standard input",
                            m_words),
                jsonOption(m_json)};
    }

    void run() override {
        if (m_words.isEmpty()) {
            answerInput();
        } else {
            answer(m_words.join(' ').toStdString());
        }
        if (m_json) {
            printJson({{"verdict", m_verdicts.size() == 1 ? m_verdicts.at(0) : QJsonValue()},
                       {"verdicts", m_verdicts}});
        }
    }

private:
    void answer(const std::string& line) {
        const auto [a, b] = parseComparison(line);
        const QString verdict = qString(toText(compare(a, b)));
        if (m_json) {
            m_verdicts.append(verdict);
        } else {
            printLine(verdict);
            flushOutput();
        }
    }

    /// Stops at the first bad line, so that the answers printed still line up with the questions.
    void answerInput() {
        const bool onTerminal = platform::isTerminal(stdin);
        if (onTerminal) {
            std::cerr << "Two baskets, as in 5 oranges =? 7 green apples: ";
        }
        LineReader reader(fileno(stdin));
        bool answered = false;
        try {
            while (const auto line = reader.next()) {
                if (!splitWords(*line).empty()) {
                    answer(*line);
                    answered = true;
                    if (onTerminal) {
                        break;
                    }
                }
            }
        } catch (const InputError& error) {
            throw InputError("Line " + std::to_string(reader.lineNumber()) + ": " + error.what());
        }
        if (!answered) {
            throw InputError(
                "There is nothing to compare. Give a line such as '5 oranges =? 7 green apples'.");
        }
    }

    QStringList m_words;
    bool m_json = false;
    QJsonArray m_verdicts;
};

} // namespace

std::unique_ptr<Command> makeCompareCommand() {
    return std::make_unique<CompareCommand>();
}

} // namespace playbench
