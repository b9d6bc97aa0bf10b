#pragma once

#include "models/grading/TeamSelection.h"

#include <QTableView>

namespace playbench {

/// A view of the teams. All such views have one order and one chosen row.
QTableView* makeTeamTable(TeamSelection* chosen, const QString& name);

} // namespace playbench
