#include "app/window/PageList.h"

#include "models/engine/text/RulesText.h"
#include "models/engine/town/TownFile.h"
#include "views/balloons/BalloonsPage.h"
#include "views/baskets/BasketsPage.h"
#include "views/cards/MemoryPage.h"
#include "views/code/CheckPage.h"
#include "views/grading/GradePage.h"
#include "views/nim/analyse/AnalysePage.h"
#include "views/nim/gauntlet/GauntletPage.h"
#include "views/nim/play/NimPage.h"
#include "views/stack/StackPage.h"
#include "views/tournament/TournamentPage.h"
#include "views/town/TownPage.h"

#include <QFileInfo>

namespace playbench {
namespace {

template <typename P>
Page* makePage(const SharedPageState& window) {
    if constexpr (std::is_constructible_v<P, SandboxChoice, std::shared_ptr<MyWork>>) {
        return new P(window.sandbox, window.work);
    } else if constexpr (std::is_constructible_v<P, SandboxChoice>) {
        return new P(window.sandbox);
    } else if constexpr (std::is_constructible_v<P, std::shared_ptr<MyWork>>) {
        return new P(window.work);
    } else {
        return new P;
    }
}

} // namespace

std::vector<PageEntry> pageEntries() {
    return {
        {"stack", QObject::tr("Nim"), QObject::tr("Stack"), "stack", '5', makePage<StackPage>},
        {"nim", {}, QObject::tr("Play"), "nim", '1', makePage<NimPage>},
        {"gauntlet", {}, QObject::tr("Gauntlet"), "gauntlet", '2', makePage<GauntletPage>},
        {"tournament", {}, QObject::tr("Tournament"), "tournament", '7', makePage<TournamentPage>},
        {"analyse", {}, QObject::tr("Analyse"), "analyse", '3', makePage<AnalysePage>},
        {"halloween", QObject::tr("Halloween"), QObject::tr("Town"), "town", '6',
         makePage<TownPage>},
        {"baskets", {}, QObject::tr("Baskets"), "baskets", '8', makePage<BasketsPage>},
        {"memory", QObject::tr("Games"), QObject::tr("Memory"), "memory", '9',
         makePage<MemoryPage>},
        {"balloons", {}, QObject::tr("Balloons"), "balloons", '0', makePage<BalloonsPage>},
        {"check", QObject::tr("Marking"), QObject::tr("Check"), "check", 'M', makePage<CheckPage>},
        {"class", {}, QObject::tr("Grade"), "class", '4', makePage<GradePage>},
    };
}

QStringList pageNames() {
    QStringList names;
    for (const PageEntry& entry : pageEntries()) {
        names.push_back(entry.name);
    }
    return names;
}

QStringList startPageNames() {
    return pageNames() << townQuestionsName;
}

QString pageForFile(const ChosenFile& file) {
    using enum ChosenFile::Kind;
    switch (file.kind) {
    case Exercise:
    case Marking:
    case StudentList:
    case Download:
        return "class";
    case Submission:
    case JavaFile:
        return "check";
    case PlayerSource:
    case Program:
        return "analyse";
    case Town:
        return "halloween";
    case Unknown:
        break;
    }
    throw inputError(
        "Cannot open " + inQuotes(QFileInfo(file.path).fileName()) +
        ". Playbench reads players (.java, .py, .cpp), submissions (.java, a folder or "
        ".zip), towns (.json) and rosters (.csv).");
}

QString pageForCase(const QString& stage) {
    static const QMap<QString, QString> pages{{"stack", "stack"},       {"player", "analyse"},
                                              {"cards", "memory"},      {"baskets", "baskets"},
                                              {"balloons", "balloons"}, {"town", "halloween"}};
    return pages.value(stage);
}

QString readableFilesFilter() {
    return QObject::tr("Playbench files (*.java *.py *.cpp *.cc *.cxx *.zip *.%1);;All files (*)")
        .arg(townSuffixes.join(" *."));
}

} // namespace playbench
