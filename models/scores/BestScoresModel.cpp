#include "models/scores/BestScoresModel.h"

namespace playbench {
namespace {

std::vector<TableModel::Column> scoreColumns(const QStringList& figureTitles) {
    std::vector<TableModel::Column> columns{{BestScoresModel::tr("Rank"), Qt::AlignRight}};
    for (const QString& title : figureTitles) {
        columns.push_back({title, Qt::AlignRight});
    }
    columns.push_back({BestScoresModel::tr("When"), Qt::AlignRight});
    return columns;
}

} // namespace

BestScoresModel::BestScoresModel(GameStore& store, const QStringList& figureTitles)
    : TableModel(scoreColumns(figureTitles), nullptr), m_store(store) {}

} // namespace playbench
