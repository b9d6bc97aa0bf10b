#pragma once

#include <QString>

namespace playbench {

/// The text shown under a game or simulation: what just happened, and why.
struct Caption {
    QString headline;
    QString detail = {};

    friend bool operator==(const Caption&, const Caption&) = default;
};

} // namespace playbench
