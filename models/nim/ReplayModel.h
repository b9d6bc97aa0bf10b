#pragma once

#include "models/nim/TowerModel.h"

#include <QTimer>

#include <array>
#include <memory>

namespace playbench {

/// Steps through the record of a game, by hand or on a timer.
class ReplayModel : public QObject {
    Q_OBJECT

public:
    explicit ReplayModel(QObject* parent = nullptr);

    TowerModel* tower() { return &m_tower; }

    /// Shows the game before its first move. Null shows nothing.
    void load(std::shared_ptr<const GameRecord> record, std::array<QString, 2> names);

    const GameRecord* record() const { return m_record.get(); }
    std::size_t position() const { return m_position; }
    std::size_t length() const { return m_record ? m_record->moves.size() : 0; }
    bool isPlaying() const { return m_timer.isActive(); }
    void setMoveTime(std::chrono::milliseconds time) { m_timer.setInterval(time); }

    /// "perfect took 3", "random wins".
    QString caption() const;

public slots:
    void play();
    void pause();
    void forward();
    void seek(std::size_t position);

signals:
    void changed();

    /// Playing has run to the end, and lingered there for one move's time.
    void ended();

private:
    QString nameOf(Side side) const;
    QString endingCaption() const;

    std::shared_ptr<const GameRecord> m_record;
    std::array<QString, 2> m_names;
    std::size_t m_position = 0;
    TowerModel m_tower;
    QTimer m_timer;
};

} // namespace playbench
