#include "models/town/SampleTowns.h"

#include <QObject>

namespace playbench {

std::vector<SampleTown> sampleTowns() {
    return {
        {QObject::tr("Stuck"), ":/towns/stuck.csv",
         QObject::tr("Every pair refuses, yet a three-way trade helps all three. Skip to the end "
                     "to see it.")},
        {QObject::tr("One coin"), ":/towns/one-coin.csv",
         QObject::tr(
             "Two undecided kids swap half the time, not a quarter. Drag one to the other.")},
        {QObject::tr("New is shiny"), ":/towns/new-is-shiny.csv",
         QObject::tr("Equal counts as wanting, so the swapping never stops and nobody gains.")},
        {QObject::tr("Downhill"), ":/towns/downhill.csv",
         QObject::tr(
             "Kids who let a coin decide lose their full baskets to kids who count the fruit.")},
        {QObject::tr("Rock, paper, scissors"), ":/towns/rock-paper-scissors.json", {}},
    };
}

} // namespace playbench
