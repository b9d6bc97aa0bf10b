#pragma once

#include "models/engine/grading/export/SiteGradebook.h"

#include <QWidget>

namespace playbench {

/// Lists the students whose mark or excusal on the course site differs from ours, and asks whether
/// to replace them. Returns nullopt if the dialog is cancelled.
std::optional<ExistingMarks> askAboutExistingMarks(const QString& site,
                                                   const QStringList& conflicts, QWidget* parent);

} // namespace playbench
