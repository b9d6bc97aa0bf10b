#include "views/grading/OfferBanner.h"

#include "models/engine/text/Wording.h"
#include "views/page/WaitForTasks.h"
#include "views/widgets/Controls.h"

namespace playbench {

OfferBanner::OfferBanner(GradebookModel* gradebook) {
    QLabel* text = makeLabel({}, theme::Type::Strong, Tone::Accent);
    QPushButton* accept = makeButton("check", tr("Keep that marking"), Emphasis::Primary);
    QPushButton* decline = makeButton({}, tr("Start afresh"));
    column()->addLayout(makeRow({{text, 1}, accept, decline}));
    hide();

    const auto answer = [gradebook](bool accepted) {
        gradebook->offer().answer(accepted);
        waitForTasks(gradebook->file().tasks());
    };
    connect(accept, &QPushButton::clicked, this, [answer] { answer(true); });
    connect(decline, &QPushButton::clicked, this, [answer] { answer(false); });
    connect(gradebook, &GradebookModel::changed, this, [this, gradebook, text, accept, decline] {
        const auto offer = gradebook->offer().get();
        setVisible(offer.has_value());
        if (!offer) {
            return;
        }
        accept->setText(offer->isRecovery ? tr("Restore them") : tr("Keep that marking"));
        decline->setText(offer->isRecovery ? tr("Discard them") : tr("Start afresh"));
        QString sentences =
            (offer->isRecovery ? tr("The marking could not be saved on %1. A copy has its %2.")
                               : tr("You marked an earlier download of this class on %1, with %2."))
                .arg(offer->saved.toString("d MMMM 'at' HH:mm"),
                     countText(offer->decisions, "decision"));
        if (const qsizetype here = gradebook->marking().decisionCount(); here > 0) {
            sentences +=
                tr(" That would replace the %1 made here.").arg(countText(here, "decision"));
        }
        text->setText(sentences);
    });
}

} // namespace playbench
