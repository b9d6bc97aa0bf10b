#include "views/welcome/WelcomePage.h"

#include "views/welcome/Panorama.h"
#include "views/welcome/WelcomeButton.h"

namespace playbench {

WelcomePage::WelcomePage()
    : Page(tr("Welcome"), tr("Three first-year programming exercises to play, study and mark."),
           {tr("Every page opens on an example that is ready to run, and F1 gives its rules and "
               "keys."),
            tr("Drop a player, a submission, a class's download, a town or a roster anywhere on "
               "the window, and the page that reads it opens."),
            tr("This page is always in the Help menu.")}) {
    describeKeys({{tr("Arrows, Enter"), tr("Choose a way in")}});
    auto* picture = new Panorama;
    connect(picture, &Panorama::chosen, this, &WelcomePage::chosen);
    mainArea()->addWidget(picture, 1);
    mainArea()->addLayout(buildButtons());
    updateTabOrder();
}

/// The first three buttons line up with the three parts of the Panorama above them.
QLayout* WelcomePage::buildButtons() {
    auto* buttons = new QGridLayout;
    const auto add = [&](const QString& pageName, const char* icon, const QString& title,
                         const QString& sentence) {
        auto* button = new WelcomeButton(icon, title, sentence);
        connect(button, &WelcomeButton::clicked, this, [this, pageName] { emit chosen(pageName); });
        buttons->addWidget(button, buttons->count() / 3, buttons->count() % 3);
        return button;
    };
    setFocusProxy(add("gauntlet", "gauntlet", tr("Watch a gauntlet"),
                      tr("Two players meet on 10,000 towers. See who wins, and why.")));
    add("halloween", "town", tr("Simulate Halloween"),
        tr("Kids swap baskets of fruit. Does anyone end up happier?"));
    add("memory", "memory", tr("Play the games"),
        tr("Match the Forneymon cards, or pop the balloons."));
    add("nim", "nim", tr("Play Tower Nim"), tr("Try to beat the computer, with hints."));
    add("check", "check", tr("Check my work"),
        tr("Run the instructor's checks on your Java, with a hint for each failure."));
    add("class", "class", tr("Grade a class"),
        tr("Turn a download of submissions into marks and feedback."));
    return buttons;
}

} // namespace playbench
