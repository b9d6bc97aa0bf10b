#pragma once

#include <QPlainTextEdit>

namespace playbench {

/// Read-only plain text of fixed width, for a compiler's words or a player's forfeits.
class ReportView : public QPlainTextEdit {
    Q_OBJECT

public:
    explicit ReportView(const QString& name);

    /// Keeps the reader's place, so that it can be called while a report grows.
    void setReport(const QString& text);

private:
    QString m_text;
};

} // namespace playbench
