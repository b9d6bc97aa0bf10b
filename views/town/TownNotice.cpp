#include "views/town/TownNotice.h"

#include "models/engine/text/Wording.h"
#include "views/page/NoticeBar.h"

namespace playbench {

QWidget* makeTownNotice(TownModel* town, const TownDocument* document) {
    constexpr int longestNote = 240;
    TaskQueue* tasks = town->tasks();
    auto* failures = new NoticeBar;
    QLabel* line = makeLabel();
    QPushButton* stop =
        onPress(makeButton("stop", QObject::tr("Stop")), {}, tasks, &TaskQueue::stop);
    auto* notice = new QWidget;
    notice->setLayout(makeColumn({failures, makeRow({{line, 1}, stop})}));

    const auto follow = [=] {
        const QString note = document->note().simplified();
        const bool isWorking = tasks->isSlow() && !town->isRunning();
        if (isWorking) {
            line->setText(QObject::tr("Working…"));
        } else if (!town->isPlayable()) {
            line->setText(QObject::tr("This town cannot be played until the script '%1' is fixed "
                                      "under Edit, or its kids get another.")
                              .arg(qString(town->run()->faults().front().name)));
        } else {
            line->setText(note.size() > longestNote ? note.left(longestNote) + "…" : note);
        }
        setTone(line, town->isPlayable() ? Tone::Accent : Tone::Danger);
        line->setHidden(line->text().isEmpty());
        stop->setVisible(isWorking);
    };
    QObject::connect(tasks, &TaskQueue::becameSlow, notice, follow);
    QObject::connect(tasks, &TaskQueue::busyChanged, notice, follow);
    QObject::connect(document, &TownDocument::changed, notice, follow);
    QObject::connect(document, &TownDocument::changed, failures, &QWidget::hide);
    QObject::connect(tasks, &TaskQueue::failed, failures, &NoticeBar::warn);
    follow();
    return notice;
}

} // namespace playbench
