#pragma once

#include "models/engine/grading/export/ReportLayout.h"

#include <QTextBrowser>

namespace playbench {

/// Shows a team's report as it would be exported, but in the theme's colours.
class MarksView : public QTextBrowser {
    Q_OBJECT

public:
    /// `name` is the accessible name. A Narrow view sits beside the source, and shows each source
    /// location as a link.
    explicit MarksView(const QString& name, ReportWidth width = ReportWidth::Wide);

    void showReport(const Report& report);
    void showMessage(const QString& text);

    /// Returns the report's first source location, such as "PureStack.java:12", or an empty string.
    QString firstPlace() const;

signals:
    /// Emitted when a link to a source location, such as "PureStack.java:12", is clicked.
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
