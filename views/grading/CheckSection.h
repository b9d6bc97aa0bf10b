#pragma once

#include "models/grading/Marks.h"
#include "models/support/FileWatcher.h"
#include "models/support/JobWatcher.h"
#include "views/grading/MarksView.h"
#include "views/grading/Section.h"
#include "views/widgets/Field.h"

namespace playbench {

/// The grader's checks for one student, before handing in.
class CheckSection : public Section {
    Q_OBJECT

public:
    explicit CheckSection(QWidget* page);

    /// Runs nothing until Check is pressed. From then on, it checks again on every save.
    void open(const QString& path);

private:
    void check();
    void showResult();

    QString m_path;
    Marking m_marking;
    FileWatcher m_watcher;
    WatchedJob<std::optional<Marks>> m_job;
    MarksView* m_report = new MarksView(tr("Checks"));
    NumberField* m_piles = new NumberField(tr("Piles to practise on"), outsidePilesRange, 5);
    NumberField* m_maxSize = new NumberField(tr("Largest pile to practise on"), maxSizeRange, 9);
    QPushButton* m_main = makeButton("check", tr("Check"), Emphasis::Primary);
    QLabel* m_status = makeLabel({}, theme::Type::Body, Tone::Muted);
};

} // namespace playbench
