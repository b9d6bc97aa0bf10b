#pragma once

#include "models/engine/grading/export/ReportLayout.h"

#include <QTextBrowser>

namespace playbench {

/// A team's report, as it is written to a file, in the theme's colours.
class MarksView : public QTextBrowser {
    Q_OBJECT

public:
    /// A narrow one stands beside the source, and each line of code that it names is a link.
    explicit MarksView(const QString& name, ReportWidth width = ReportWidth::Wide);

    void showReport(const Report& report);
    void showMessage(const QString& text);

    /// Empty when it names no line.
    QString firstPlace() const;

signals:
    /// "PureStack.java:12"
    void placeChosen(const QString& place);

protected:
    void changeEvent(QEvent* event) override;

private:
    void showHtml(const QString& html);
    void restyle();

    ReportWidth m_width;
    QString m_html;
};

} // namespace playbench
