#include "models/town/edit/PreferenceCheck.h"

#include "models/engine/text/Wording.h"
#include "models/engine/town/ScriptRunner.h"
#include "models/engine/town/TownRun.h"
#include "rules/town/analysis/Consistency.h"

#include <QObject>

namespace playbench {
namespace {

void chooseBaskets(PreferenceCheck& check, const Town& town) {
    const std::size_t all = town.baskets().size();
    const auto own = std::span(town.baskets()).first(std::min(all, maxTabledBaskets));
    check.baskets.assign(own.begin(), own.end());

    // A handful of baskets would show little, and let most mistakes through.
    constexpr std::size_t fewBaskets = 8;
    for (const Basket& example :
         {makeOrangeBasket(0), makeOrangeBasket(2), makeOrangeBasket(9), makeAppleBasket(2, "red"),
          makeAppleBasket(7, "green"), makeAppleBasket(4, "golden")}) {
        if (all < fewBaskets && std::ranges::count(own, example) == 0) {
            check.baskets.push_back(example);
        }
    }
    std::ranges::sort(check.baskets, {}, [](const Basket& basket) {
        return std::pair(basket.colour(), basket.count());
    });

    const QString different = countText(all, "different basket");
    if (all > own.size()) {
        check.coverage =
            QObject::tr("The first %1 of the town's %2.").arg(countText(own.size()), different);
    } else if (all < check.baskets.size()) {
        check.coverage = QObject::tr("The town's %1, and %2.")
                             .arg(different, countText(check.baskets.size() - all, "example"));
    } else {
        check.coverage = QObject::tr("All the town's %1.").arg(different);
    }
}

} // namespace

PreferenceCheck checkPreference(const Preference& scripted, const Town& town,
                                const JobControl& control) {
    PreferenceCheck check;
    chooseBaskets(check, town);
    try {
        check.verdicts = runScript(scripted, check.baskets, control);
    } catch (const ScriptError& error) {
        check.message = messageOf(error);
        check.line = error.line();
        return check;
    }
    const auto flaw = findInconsistency(check.baskets, check.verdicts, heartbeatOf(control));
    check.finding = flaw ? PreferenceCheck::Finding::Inconsistent : PreferenceCheck::Finding::Sound;
    check.message = flaw ? qString(*flaw)
                         : QObject::tr("On these baskets, its verdicts agree with each other and "
                                       "do not go in a circle.");
    return check;
}

} // namespace playbench
