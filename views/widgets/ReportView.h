#pragma once

#include <QPlainTextEdit>

namespace playbench {

/// A read-only view of monospaced plain text, such as compiler output or a player's forfeits.
class ReportView : public QPlainTextEdit {
    Q_OBJECT

public:
    explicit ReportView(const QString& name);

    /// Replaces the text but keeps the scroll position, so it can be called as a report grows.
    void setReport(const QString& text);

private:
    QString m_text;
};

} // namespace playbench
