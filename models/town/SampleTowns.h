#pragma once

#include <QString>

#include <vector>

namespace playbench {

struct SampleTown {
    QString title;
    QString path;
    QString lesson; ///< empty for a town file, which has a note of its own
};

std::vector<SampleTown> sampleTowns();

} // namespace playbench
