#pragma once

#include "models/engine/grading/intake/StudentMatch.h"

#include <QDialog>

namespace playbench {

/// Which students on the class list share a team's mark without an upload of their own.
class PartnerDialog : public QDialog {
    Q_OBJECT

public:
    PartnerDialog(const StudentMatch& match, std::size_t row, const QString& team, QWidget* parent);

signals:
    void picked(const QStringList& ids);
};

} // namespace playbench
