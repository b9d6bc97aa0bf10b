#include "views/balloons/BalloonScene.h"

#include "views/theme/Art.h"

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
      m_sign(new SignItem(model)),
      m_aim(addPath(crossHair(), QPen(QColor(0x2b2140), 2.5, Qt::SolidLine, Qt::RoundCap))),
      m_bunch(createItemGroup({})) {
    setItemIndexMethod(NoIndex); // everything moves on every frame
    addItem(m_sign);
    m_sign->setZValue(aboveBalloons);
    m_aim->setZValue(aboveBalloons + 1);
    m_aim->hide();
    addBunch();

    connect(model, &BalloonModel::changed, this, &BalloonScene::showWorld);
    connect(model, &BalloonModel::popped, this, [this](const balloons::Balloon& balloon) {
        auto* burst = new BurstItem(balloon.number);
        burst->setPos(balloon.x, balloon.y - m_model->riseSinceTick());
        addItem(burst);
    });
    showWorld();
}

void BalloonScene::addBunch() {
    const std::array<QPointF, 7> places{
        {{150, 190}, {96, 250}, {170, 300}, {650, 170}, {706, 236}, {636, 290}, {716, 330}}};
    for (int number = 0; const QPointF place : places) {
        auto* balloon = new BalloonItem(number++);
        balloon->setPos(place);
        balloon->setScale(1.8);
        m_bunch->addToGroup(balloon);
    }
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
    m_bunch->setVisible(inMainMenu(m_model->world()));
    m_sign->refresh();
}

void BalloonScene::drawBackground(QPainter* painter, const QRectF& exposed) {
    QLinearGradient sky(0, 0, 0, height());
    sky.setStops({{0, QColor(0x6fbdf5)}, {1, QColor(0xe3f5ff)}});
    painter->fillRect(exposed, sky);
    art::draw(*painter, "sky/sun", {676, 20, 100, 100});
    for (const QRectF& cloud : {QRectF(170, 44, 160, 70), QRectF(500, 84, 128, 56),
                                QRectF(-30, 290, 144, 63), QRectF(420, 310, 112, 49)}) {
        art::draw(*painter, "sky/cloud", cloud);
    }
    art::draw(*painter, "sky/hills", {0, height() - 120, width(), 121});
}

} // namespace playbench
