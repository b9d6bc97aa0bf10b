#include "views/nim/arena/Arena.h"

#include "models/engine/text/Wording.h"
#include "views/theme/Painting.h"

namespace playbench {
namespace {

/// The scene is at least this large, and grows one way to have the proportions of the view.
constexpr QSizeF smallestArena(600, 520);
constexpr qreal arenaMargin = 16;
constexpr qreal captionHeight = 96;
constexpr std::chrono::milliseconds longestFlight{800};

bool isUnderWay(const QVariantAnimation& animation) {
    return animation.state() == QAbstractAnimation::Running;
}

} // namespace

void Arena::Content::follow(const ReplayModel& replay) {
    if (replay.record() != nullptr) {
        caption = replay.caption({players[0].name, players[1].name});
        leader = replay.leader();
        winner = replay.isAtEnd() ? leader : std::nullopt;
        showsBlunder = replay.showsBlunder();
        moveTime = replay.moveTime();
    }
}

Arena::Arena(const TowerModel* tower) : m_model(tower), m_tower(new TowerItem(tower)) {
    setAccessibleName(tr("Arena"));
    setFocusPolicy(Qt::NoFocus);
    setInteractive(false);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
    setScene(new QGraphicsScene(QRectF({}, smallestArena), this));
    scene()->setItemIndexMethod(QGraphicsScene::NoIndex);
    for (QGraphicsItem* item : std::initializer_list<QGraphicsItem*>{
             m_tower, m_players[0], m_players[1], m_marker, m_title, m_caption, m_flight}) {
        scene()->addItem(item);
    }
    m_confetti->setParent(this);
    m_result->hide();
    m_flying.setStartValue(0.0);
    m_flying.setEndValue(1.0);
    m_sliding.setEasingCurve(QEasingCurve::InOutCubic);
    for (const QVariantAnimation* animation : {&m_flying, &m_sliding}) {
        connect(animation, &QVariantAnimation::valueChanged, this, &Arena::showMotion);
        connect(animation, &QVariantAnimation::finished, this, &Arena::showMotion);
    }
    connect(tower, &TowerModel::modelReset, this, [this] {
        m_flying.stop();
        m_tower->layOut();
    });
    connect(tower, &TowerModel::moved, this, &Arena::animateMove);
    connect(tower, &TowerModel::changed, this, [this] { m_tower->update(); });
    layOut();
}

void Arena::setContent(Content content) {
    // The leader's banner slides when a move changes the leader, and jumps for a new game.
    if (content.leader != m_content.leader) {
        m_sliding.stop();
        if (content.leader && m_content.leader && isUnderWay(m_flying)) {
            m_sliding.setKeyValues(
                {{0, m_marker->value().side}, {1, static_cast<qreal>(indexOf(*content.leader))}});
            m_sliding.setDuration(m_flying.duration());
            m_sliding.start();
        }
    }
    m_content = std::move(content);
    if (m_content.result) {
        m_result->setText(*m_content.result);
    } else {
        m_confetti->stop();
    }
    placeResult();
    m_result->setVisible(m_content.result.has_value());
    showContent();
}

void Arena::celebrate() {
    m_confetti->shower();
    m_result->raise();
}

void Arena::setLifted(Sticks count) {
    m_lifted = count;
    showContent();
}

TowerLayout::Row Arena::topRow() const {
    const TowerView piles = m_model->game().tower().view();
    return piles.isEmpty() ? TowerLayout::Row{}
                           : m_tower->layout().row(0, piles.size(), piles.peek());
}

QColor Arena::colourOfSide(Side side) const {
    return colourOf(m_content.players.at(indexOf(side)), arenaColours());
}

void Arena::showContent() {
    const theme::Colours& colours = arenaColours();
    m_tower->setVisible(!m_content.result);
    m_title->set({{m_content.title}, colours.muted, 18});
    QColor captionColour = colours.text;
    if (m_content.showsBlunder) {
        captionColour = colours.caution;
    } else if (m_content.winner) {
        captionColour = colourOfSide(*m_content.winner);
    }
    m_caption->set({m_content.caption, captionColour, 27});
    showMotion();
    setAccessibleDescription(description());
}

void Arena::showMotion() {
    MarkerState marker;
    if (m_content.leader) {
        marker.side = isUnderWay(m_sliding) ? m_sliding.currentValue().toReal()
                                            : static_cast<qreal>(indexOf(*m_content.leader));
        const Side beneath = marker.side < 0.5 ? Side::Left : Side::Right;
        marker.text = (m_content.winner ? tr("%1 won") : tr("%1 can force a win"))
                          .arg(m_content.players.at(indexOf(beneath)).name);
        marker.colour = colourOfSide(beneath);
    }
    m_marker->set(marker);
    Flight flight = m_flight->value();
    flight.progress = isUnderWay(m_flying) ? m_flying.currentValue().toReal() : 1;
    m_flight->set(flight);
    const TowerModel::Move last =
        m_model->moves().empty() ? TowerModel::Move{} : m_model->moves().back();
    const TowerModel::Move blunder = m_content.showsBlunder ? last : TowerModel::Move{};
    const bool isTurning =
        last.take < last.pile && !m_content.showsBlunder &&
        m_model->startingTower().rules().pilesAhead(m_model->game().tower().size() - 1) > 0;
    m_tower->set({m_lifted,
                  colourOfSide(m_content.showsBlunder ? last.side : m_model->game().mover()),
                  blunder.take, blunder.best, hasFocus(),
                  isTurning ? smoothStep(flight.progress, 0, 1) : 1});
    m_tower->setRecap(
        m_model->rowCount() == 0 && !isUnderWay(m_flying)
            ? std::optional(std::array{colourOfSide(Side::Left), colourOfSide(Side::Right)})
            : std::nullopt);
    for (const Side side : {Side::Left, Side::Right}) {
        m_players.at(indexOf(side))->set(stateOf(side));
    }
}

PlayerState Arena::stateOf(Side side) const {
    const TowerModel::Move* move = m_model->lastMove();
    const bool justMoved = move != nullptr && move->side == side;
    PlayerState state{.character = m_content.players.at(indexOf(side)),
                      .score = m_content.score.at(indexOf(side)),
                      .sticks = m_content.result ? 0 : m_model->takenBy(side)};
    if (justMoved && isUnderWay(m_flying) && !m_content.result) {
        state.sticks -= static_cast<std::uint64_t>(move->take);
    }
    if (m_content.winner) {
        state.inSpotlight = m_content.winner == side;
        state.hasCup = state.inSpotlight && m_content.result;
        state.mood = state.inSpotlight ? Mood::Happy : Mood::Sad;
    } else if (m_content.showsBlunder) {
        state.mood = justMoved ? Mood::Oops : Mood::Happy;
    } else {
        state.inSpotlight = !m_content.result && m_model->game().mover() == side;
    }
    return state;
}

QString Arena::description() const {
    QStringList parts{m_content.title,
                      tr("%1 %2, %3 %4")
                          .arg(m_content.players[0].name, countText(m_content.score[0]),
                               m_content.players[1].name, countText(m_content.score[1])),
                      m_lifted > 0 ? tr("Take %1").arg(countText(m_lifted)) : QString(),
                      m_model->rowCount() == 0 ? QString() : positionText(m_model->game().tower()),
                      m_marker->value().text,
                      m_content.caption.headline,
                      m_content.caption.detail};
    parts.removeAll(QString());
    return parts.join(". ");
}

void Arena::animateMove() {
    m_flying.stop();
    if (!isVisible() || m_content.moveTime < std::chrono::milliseconds(100)) {
        return;
    }
    const TowerModel::Move& move = *m_model->lastMove();
    const auto piles =
        static_cast<std::size_t>(m_model->rowCount()) + (move.take == move.pile ? 1 : 0);
    Flight flight{.routes = {}, .colour = colourOfSide(move.side)};
    QRectF covered;
    std::uint64_t place = m_model->takenBy(move.side) - static_cast<std::uint64_t>(move.take);
    for (const TowerLayout::Stick& stick : m_tower->layout().row(0, piles, move.pile).sticks) {
        if (stick.take <= move.take) {
            flight.routes.emplace_back(stick.slot,
                                       m_players.at(indexOf(move.side))->stickSlot(place++));
            covered |= stick.slot | flight.routes.back().second;
        }
    }
    m_flight->place(covered.adjusted(-8, -FlightItem::archHeight, 8, 0));
    m_flight->set(flight);
    m_flying.setDuration(static_cast<int>(std::min(longestFlight, m_content.moveTime).count()));
    m_flying.start();
}

void Arena::layOut() {
    const QRectF all = sceneRect().adjusted(arenaMargin, 6, -arenaMargin, -4);
    m_floor = all.bottom() - captionHeight;
    const qreal top = all.top() + 72;
    const qreal side = std::clamp(0.235 * all.width(), 132.0, 230.0);
    m_title->place({all.topLeft(), QSizeF(all.width(), 28)});
    m_marker->place({all.left(), all.top() + 30, all.width(), 36});
    m_players[0]->place({QPointF(all.left(), top), QPointF(all.left() + side, m_floor - 6)});
    m_players[1]->place({QPointF(all.right() - side, top), QPointF(all.right(), m_floor - 6)});
    m_tower->place({QPointF(all.left() + side, top), QPointF(all.right() - side, m_floor - 6)});
    m_tower->layOut();
    m_caption->place({QPointF(all.left(), m_floor + 4), all.bottomRight()});
    m_flying.stop();
    showMotion();
}

void Arena::placeResult() {
    const QRect between = mapFromScene(m_tower->area()).boundingRect();
    for (PlayerItem* player : m_players) {
        // A score that the card half covers would be misread.
        player->setVisible(!m_content.result ||
                           between.width() >= ResultPanel::minWidth - 2 * theme::grid);
    }
    if (!m_content.result) {
        return;
    }
    const int bottom = m_content.caption.headline.isEmpty() ? height() : between.bottom();
    m_result->fitIn(QRect(between.left(), 0, between.width(), bottom) - (QMargins() + theme::grid));
}

void Arena::resizeEvent(QResizeEvent* event) {
    const QSizeF shape = viewport()->size().expandedTo({1, 1});
    setSceneRect({{}, shape.scaled(smallestArena, Qt::KeepAspectRatioByExpanding)});
    SceneView::resizeEvent(event);
    layOut();
    placeResult();
    m_confetti->setGeometry(rect());
}

void Arena::drawBackground(QPainter* painter, const QRectF& /*exposed*/) {
    const QRectF all = sceneRect().adjusted(-2, -2, 2, 2);
    const QRectF floor(QPointF(all.left(), m_floor - 12), all.bottomRight());
    fillGradient(*painter, {all.topLeft(), floor.topRight()}, QColor(0x171233), QColor(0x3b2a78));
    fillGradient(*painter, floor, QColor(0x171233), QColor(0x0e0b1e));
}

void Arena::focusInEvent(QFocusEvent* /*event*/) {
    showContent();
}

void Arena::focusOutEvent(QFocusEvent* /*event*/) {
    showContent();
}

} // namespace playbench
