#include "models/engine/grading/marks/CommonFailures.h"

#include <QRegularExpression>

namespace playbench {
namespace {

/// Returns why the item failed, without line numbers so that teams can be compared, or "" if it did
/// not.
QString causeOfLoss(const ItemMark& mark) {
    static const QRegularExpression lineNumber(R"((?<=\.java):\d+)");
    for (const Outcome& outcome : mark.isFull() ? std::vector<Outcome>() : mark.outcomes) {
        if (outcome.isLoss()) {
            return QString(outcome.hint.isEmpty() ? outcome.summary : outcome.hint)
                .remove(lineNumber);
        }
    }
    return {};
}

} // namespace

std::vector<CommonFailure> commonFailures(const std::vector<Marks>& marks) {
    std::vector<CommonFailure> failures;
    for (std::size_t item = 0; !marks.empty() && item < marks.front().items.size(); ++item) {
        CommonFailure failure{marks.front().items[item].item};
        QMap<QString, std::uint64_t> counts;
        for (const Marks& team : marks) {
            if (const QString cause = causeOfLoss(team.items[item]); !cause.isEmpty()) {
                ++failure.teams;
                if (++counts[cause] > failure.teamsWithCause) {
                    failure.cause = cause;
                    failure.teamsWithCause = counts[cause];
                }
            }
        }
        if (failure.teams > 0) {
            failures.push_back(failure);
        }
    }
    std::ranges::stable_sort(failures, std::greater(), &CommonFailure::teams);
    return failures;
}

} // namespace playbench
