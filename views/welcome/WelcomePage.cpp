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
    stage()->addWidget(new Panorama, 1);
    stage()->addLayout(buildExercises());
    stage()->addSpacing(theme::grid / 2);
    stage()->addLayout(buildWays());
    orderTabs();
}

QLayout* WelcomePage::buildExercises() {
    const QList<std::pair<QString, QString>> exercises{
        {tr("Tower Nim"), tr("Write a stack and a player. A referee checks every move.")},
        {tr("Halloween"), tr("Kids swap baskets of fruit. Does anyone end up happier?")},
        {tr("Two games"), tr("Match the Forneymon cards, and pop the balloons.")}};
    auto* columns = new QGridLayout;
    columns->setVerticalSpacing(2);
    columns->setHorizontalSpacing(3 * theme::grid);
    for (int column = 0; const auto& [title, sentence] : exercises) {
        for (int row = 0; QLabel * label : {makeLabel(title, theme::Type::Strong),
                                            makeLabel(sentence, theme::Type::Body, Tone::Muted)}) {
            label->setAlignment(Qt::AlignHCenter | Qt::AlignTop);
            columns->addWidget(label, row++, column);
        }
        columns->setColumnStretch(column++, 1);
    }
    return columns;
}

QLayout* WelcomePage::buildWays() {
    auto* row = new QHBoxLayout;
    const auto add = [&](Way way, const char* icon, const QString& title, const QString& sentence) {
        auto* button = new WelcomeButton(icon, title, sentence);
        connect(button, &WelcomeButton::clicked, this, [this, way] { emit chosen(way); });
        row->addWidget(button, 1);
        return button;
    };
    setFocusProxy(add(Way::CheckMyWork, "check", tr("Check my work"),
                      tr("Run the instructor's checks on your stack and your player.")));
    add(Way::GradeAClass, "class", tr("Grade a class"),
        tr("Turn a download of submissions into marks and feedback."));
    add(Way::Lecture, "gauntlet", tr("Show in a lecture"),
        tr("Watch two players duel, from one move to a million games."));
    add(Way::Play, "nim", tr("Play"), tr("Try to beat the computer at Tower Nim, with hints."));
    return row;
}

} // namespace playbench
