#pragma once

#include <QObject>

#include <vector>

namespace playbench {

/// A built-in example town. The note in its file says what it teaches.
struct SampleTown {
    QString title;
    QString path;
};

inline std::vector<SampleTown> sampleTowns() {
    return {{QObject::tr("Stuck"), ":/towns/stuck.json"},
            {QObject::tr("One coin"), ":/towns/one-coin.json"},
            {QObject::tr("New is shiny"), ":/towns/new-is-shiny.json"},
            {QObject::tr("Downhill"), ":/towns/downhill.json"},
            {QObject::tr("Rock, paper, scissors"), ":/towns/rock-paper-scissors.json"}};
}

} // namespace playbench
