#include "views/balloons/BalloonStage.h"

#include "views/theme/Painting.h"

namespace playbench {

BalloonStage::BalloonStage(BalloonModel* game, BestScoresModel* best)
    : m_game(game), m_best(best), m_sky(new BalloonView(game)),
      m_list(new ScoreList(best, tr("Ten best"), {})), m_scores(new Card(m_list)) {
    for (QWidget* layer : std::initializer_list<QWidget*>{m_sky, m_scores, m_confetti}) {
        layer->setParent(this);
    }
    m_scores->hide();
    // Frantic clicks land on the table as it appears, and must not move its highlight or the focus.
    m_scores->setAttribute(Qt::WA_TransparentForMouseEvents);
    setFocusProxy(m_sky);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);

    connect(game, &BalloonModel::changed, this, &BalloonStage::showScoresInMenu);
    connect(game, &BalloonModel::finished, this, [this] {
        if (m_game->isNewRecord()) {
            m_confetti->shower();
        }
    });
    connect(best, &BestScoresModel::modelReset, this, [this] {
        showScoresInMenu();
        arrange();
    });
}

void BalloonStage::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

void BalloonStage::hideEvent(QHideEvent* /*event*/) {
    m_confetti->stop();
}

void BalloonStage::showScoresInMenu() {
    const bool wanted = inMainMenu(m_game->world()) && m_best->rowCount() > 0;
    if (wanted == m_scores->isHidden()) {
        m_scores->setVisible(wanted);
        m_sky->makeRoomForScores(wanted);
    }
    // The record ends with a new game, or when another window's better score has been read.
    if (!m_game->isNewRecord() && m_confetti->isFalling()) {
        m_confetti->stop();
    }
}

void BalloonStage::arrange() {
    // In whole steps of 8 by 5 pixels, the view has exactly the world's proportions.
    constexpr QSize step(balloons::worldWidth / 100, balloons::worldHeight / 100);
    const QSize size =
        step * std::max(1, std::min(width() / step.width(), height() / step.height()));
    const QRect world({(width() - size.width()) / 2, (height() - size.height()) / 2}, size);
    m_sky->setGeometry(world);
    m_confetti->setGeometry(world);
    m_list->layout()->activate();
    const QPointF centre = world.topLeft() + QPointF(0.79 * world.width(), 0.56 * world.height());
    m_scores->setGeometry(
        centredAt(centre, QSize(37 * theme::grid, m_scores->sizeHint().height())).toRect());
}

} // namespace playbench
