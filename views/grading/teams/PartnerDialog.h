#pragma once

#include "models/engine/grading/intake/StudentMatch.h"

#include <QDialog>

namespace playbench {

/// A dialog for choosing the listed students who share a team's mark but uploaded nothing.
class PartnerDialog : public QDialog {
    Q_OBJECT

public:
    PartnerDialog(const StudentMatch& match, std::size_t row, const QString& team, QWidget* parent);

signals:
    void picked(const QStringList& ids);
};

} // namespace playbench
