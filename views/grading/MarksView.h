#pragma once

#include "models/engine/grading/Reports.h"

#include <QTextBrowser>

namespace playbench {

/// A team's report, as it is written to a file, in the theme's colours.
class MarksView : public QTextBrowser {
    Q_OBJECT

public:
    explicit MarksView(const QString& name);

    void showMarks(const Marks& marks, const MarkingScheme& marking, Audience audience);
    void showRubric(const QString& heading, const MarkingScheme& marking);
    void showMessage(const QString& text);

protected:
    void changeEvent(QEvent* event) override;

private:
    void showHtml(const QString& html);
    void restyle();

    QString m_html;
};

} // namespace playbench
