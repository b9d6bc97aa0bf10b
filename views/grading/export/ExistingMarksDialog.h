#pragma once

#include "models/engine/grading/export/SiteGradebook.h"

#include <QWidget>

namespace playbench {

/// Shows every student whose mark or excusal on the site differs from ours, and asks whether to
/// replace them. Nothing when it is cancelled.
std::optional<ExistingMarks> askAboutExistingMarks(const QString& site,
                                                   const QStringList& conflicts, QWidget* parent);

} // namespace playbench
