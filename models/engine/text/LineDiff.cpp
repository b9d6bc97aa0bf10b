#include "models/engine/text/LineDiff.h"

#include <QHash>

#include <dtl/dtl.hpp>

namespace playbench {

NumberedLines numberLines(const QString& text) {
    NumberedLines lines;
    for (const QString& line : text.split('\n')) {
        lines.append({static_cast<int>(lines.size()) + 1, line});
    }
    return lines;
}

std::pair<NumberedLines, NumberedLines> compareLines(const QString& left, const QString& right) {
    // The time grows with the square of the differences. Later lines are all marked as differing.
    constexpr qsizetype mostCompared = 5000;
    const std::array given{numberLines(left), numberLines(right)};
    QHash<QString, qsizetype> ids;
    std::array<std::vector<qsizetype>, 2> keys;
    for (std::size_t side = 0; side < 2; ++side) {
        for (const NumberedLine& line : given.at(side).mid(0, mostCompared)) {
            const QString words = line.text.simplified();
            const qsizetype id = ids.value(words, ids.size());
            ids[words] = id;
            keys.at(side).push_back(id);
        }
    }
    dtl::Diff<qsizetype> diff(keys[0], keys[1]);
    diff.compose();

    std::array<NumberedLines, 2> shown;
    std::array<qsizetype, 2> next{};
    const auto take = [&](std::size_t side, bool differs) {
        shown.at(side).emplace_back(given.at(side).at(next.at(side)++)).differs = differs;
    };
    const auto level = [&] {
        const qsizetype height = std::max(shown[0].size(), shown[1].size());
        shown[0].resize(height);
        shown[1].resize(height);
    };
    for (const auto& [key, step] : diff.getSes().getSequence()) {
        if (step.type == dtl::SES_COMMON) {
            level();
            take(0, false);
            take(1, false);
        } else {
            take(step.type == dtl::SES_DELETE ? 0 : 1, true);
        }
    }
    for (std::size_t side = 0; side < 2; ++side) {
        while (next.at(side) < given.at(side).size()) {
            take(side, true);
        }
    }
    level();
    return {shown[0], shown[1]};
}

} // namespace playbench
