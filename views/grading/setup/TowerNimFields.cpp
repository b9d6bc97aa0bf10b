#include "views/grading/setup/TowerNimFields.h"

#include "models/engine/exercises/nim/TowerNimExercise.h"
#include "views/page/Remember.h"

namespace playbench {

TowerNimFields::TowerNimFields(const GradebookModel* graded) : m_gradebook(graded) {
    m_scores->setAlignment(Qt::AlignRight);
    setLayout(makeColumn({m_tower, m_games, m_seed,
                          makeCaption(tr("Built-in players would score"), theme::Type::Strong),
                          makeRow({m_players, {m_scores, 1}}), m_warnings},
                         theme::grid));
    remember("class/grade-games", m_games);
    remember("class/grade-seed", m_seed);

    connect(m_tower, &TowerFields::committed, this, &TowerNimFields::read);
    connect(graded, &GradebookModel::teamsRead, this, &TowerNimFields::read);
    connect(graded, &GradebookModel::markingLoaded, this, &TowerNimFields::showMarking);
    connect(graded, &GradebookModel::changed, this, [this] { setHidden(!isInUse()); });
}

bool TowerNimFields::isInUse() const {
    return m_gradebook->marking().exercise->argument() == towerNimName;
}

std::optional<GradingSettings> TowerNimFields::read() {
    GradingSettings settings = m_gradebook->marking().settings;
    if (!isInUse()) {
        return settings;
    }
    const auto games = m_games->value();
    const auto seed = m_seed->value();
    if (!m_tower->readInto(settings.parameters["piles"], settings.parameters["max_size"]) ||
        !games || !seed) {
        return std::nullopt;
    }
    settings.parameters["games"] = *games;
    settings.parameters["seed"] = *seed;
    m_baselines.replace([this, settings](const JobControl& control) {
        return std::bind_front(&TowerNimFields::showBaselines, this,
                               BaselineScores(TowerNimSettings(settings), heartbeatOf(control)));
    });
    return settings;
}

void TowerNimFields::showBaselines(const BaselineScores& baselines) {
    QStringList players;
    QStringList scores;
    for (const auto& [player, rate, points] : baselines.builtIns) {
        players << player;
        scores << tr("%1, %2 pts").arg(percentText(rate)).arg(points, 2, 10, QChar(0x2007));
    }
    m_players->setText(players.join('\n'));
    m_scores->setText(scores.join('\n'));
    m_warnings->setText(baselines.warnings.join(' '));
}

void TowerNimFields::showMarking() {
    if (isInUse()) {
        const TowerNimSettings settings(m_gradebook->marking().settings);
        m_tower->setValues(settings.piles, settings.maxSize);
        m_games->setValue(settings.games);
        m_seed->setValue(settings.seed);
        read();
    }
}

} // namespace playbench
