#include "views/balloons/BalloonScene.h"

#include "views/balloons/SkyArt.h"

namespace playbench {
namespace {

constexpr qreal aboveBalloons = 1000;

QPainterPath crossHair() {
    QPainterPath path;
    path.addEllipse(QPointF(), 14, 14);
    for (const QPointF arm : {QPointF(1, 0), QPointF(-1, 0), QPointF(0, 1), QPointF(0, -1)}) {
        path.moveTo(arm * 6);
        path.lineTo(arm * 20);
    }
    return path;
}

} // namespace

BalloonScene::BalloonScene(const BalloonModel* model)
    : QGraphicsScene(0, 0, balloons::worldWidth, balloons::worldHeight), m_model(model),
      m_sign(new SignItem(model)), m_countdown(new CountdownItem(model)),
      m_aim(createItemGroup({})), m_leftBunch(addBunch({130, 440}, 0)),
      m_rightBunch(addBunch({670, 450}, 3)) {
    setItemIndexMethod(NoIndex); // everything moves on every frame
    addItem(m_countdown);
    addItem(m_sign);
    m_sign->setZValue(aboveBalloons);
    addCrossHair();

    connect(model, &BalloonModel::changed, this, &BalloonScene::showWorld);
    connect(model, &BalloonModel::popped, this, [this](const balloons::Balloon& balloon) {
        auto* burst = new BurstItem(balloon.number);
        burst->setPos(balloon.x, balloon.y - m_model->riseSinceTick());
        addItem(burst);
    });
    showWorld();
}

void BalloonScene::addCrossHair() {
    // Dark on light, so that it shows by day and by night.
    m_aim->addToGroup(addPath(crossHair(), QPen(Qt::white, 5.5, Qt::SolidLine, Qt::RoundCap)));
    m_aim->addToGroup(
        addPath(crossHair(), QPen(QColor(0x2b2140), 2.5, Qt::SolidLine, Qt::RoundCap)));
    m_aim->setZValue(aboveBalloons + 1);
    m_aim->hide();
}

QGraphicsItem* BalloonScene::addBunch(QPointF knot, int firstNumber) {
    constexpr qreal size = 1.8;
    constexpr QColor stringColour(0x82, 0x7c, 0xa0); // shows by day and by night
    QGraphicsItemGroup* bunch = createItemGroup({});
    for (int number = firstNumber; const QPointF offset : {QPointF(4, -250), QPointF(-44, -200),
                                                           QPointF(46, -186), QPointF(-6, -136)}) {
        const QPointF neck = knot + offset + QPointF(0, size * balloons::balloonHeight / 2);
        QPainterPath string(knot);
        string.quadTo({neck.x(), (neck.y() + knot.y()) / 2}, neck);
        bunch->addToGroup(addPath(string, QPen(stringColour, 1.2)));

        auto* balloon = new BalloonItem(number++);
        balloon->setPos(knot + offset);
        balloon->setScale(size);
        bunch->addToGroup(balloon);
    }
    return bunch;
}

void BalloonScene::makeRoomForScores(bool room) {
    m_sign->makeRoomForScores(room);
    m_leftBunch->setX(room ? -48 : 0);
    m_rightBunch->setOpacity(room ? 0 : 1);
}

void BalloonScene::showAim(std::optional<QPointF> aim) {
    m_aim->setVisible(aim.has_value());
    m_aim->setPos(aim.value_or(QPointF()));
}

void BalloonScene::showWorld() {
    std::map<int, BalloonItem*> shown;
    for (const balloons::Balloon& balloon : getBalloons(m_model->world())) {
        auto kept = m_balloons.extract(balloon.number);
        BalloonItem* item = kept ? kept.mapped() : new BalloonItem(balloon.number);
        if (!kept) {
            addItem(item);
        }
        item->setPos(getX(balloon), getY(balloon) - m_model->riseSinceTick());
        item->setVisible(!m_model->isPaused()); // or a pause would be time to take aim
        shown[balloon.number] = item;
    }
    for (const auto& [number, gone] : std::exchange(m_balloons, shown)) {
        delete gone;
    }
    m_leftBunch->setVisible(inMainMenu(m_model->world()));
    m_rightBunch->setVisible(inMainMenu(m_model->world()));
    m_countdown->refresh();
    m_sign->refresh();
}

void BalloonScene::drawBackground(QPainter* painter, const QRectF& /*exposed*/) {
    drawSky(*painter, sceneRect());
}

} // namespace playbench
