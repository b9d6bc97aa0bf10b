#pragma once

#include "models/grading/TeamSelection.h"

#include <QTableView>

namespace playbench {

/// Returns a new table of the teams. All tables made from one TeamSelection share their order and
/// selected row.
QTableView* makeTeamTable(TeamSelection* chosen, const QString& name);

} // namespace playbench
