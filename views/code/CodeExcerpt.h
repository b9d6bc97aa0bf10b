#pragma once

#include "models/engine/code/stages/CheckedCall.h"
#include "models/engine/grading/marks/Outcome.h"
#include "models/engine/java/JavaSource.h"
#include "views/code/SourceView.h"
#include "views/widgets/Controls.h"
#include "views/widgets/ReportView.h"

namespace playbench {

/// Shows the student's source at one line, beside or above their code's output.
class CodeExcerpt : public QWidget {
    Q_OBJECT

public:
    explicit CodeExcerpt(Qt::Orientation orientation);

    /// Shows the source lines that `outcome` refers to, or hides the source if the file is not in
    /// `sources`.
    void showSource(const Outcome& outcome, const std::vector<JavaSource>& sources) {
        showLines(outcome.place, outcome.lastLine, true, sources);
    }
    void showSource(const CheckedCall& call, const std::vector<JavaSource>& sources) {
        showLines(call.place, call.lastLine, call.isWrong, sources);
    }

    /// Shows `text` in the output box, or hides the box if `text` is empty.
    void showOutput(const QString& title, const QString& text);
    void showPrinted(const QString& text) { showOutput(tr("Your code printed"), text); }

private:
    void showLines(const QString& place, int lastLine, bool isWrong,
                   const std::vector<JavaSource>& sources);

    Qt::Orientation m_orientation;
    QLabel* m_place = makeLabel({}, theme::Type::Body, Tone::Muted);
    SourceView* m_source = new SourceView(tr("Your source"));
    QLabel* m_outputTitle = makeLabel({}, theme::Type::Body, Tone::Muted);
    ReportView* m_output = new ReportView(tr("Output"));
    QWidget* m_sourceBox = new QWidget;
    QWidget* m_outputBox = new QWidget;
    QString m_shownText;
};

} // namespace playbench
