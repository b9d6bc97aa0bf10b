#include "models/nim/ReplayModel.h"

#include "models/engine/text/Wording.h"

namespace playbench {

ReplayModel::ReplayModel(QObject* parent) : QObject(parent) {
    m_timer.setInterval(700);
    connect(&m_timer, &QTimer::timeout, this, [this] {
        if (m_position < length()) {
            forward();
        } else {
            pause();
            emit ended();
        }
    });
}

void ReplayModel::load(std::shared_ptr<const GameRecord> record, std::array<QString, 2> names) {
    m_timer.stop();
    m_record = std::move(record);
    m_names = std::move(names);
    seek(0);
}

QString ReplayModel::caption() const {
    if (!m_record) {
        return {};
    }
    if (m_position == length()) {
        return endingCaption();
    }
    const Side mover = m_tower.game().mover();
    return m_position == 0
               ? tr("%1 starts").arg(nameOf(mover))
               : tr("%1 took %2")
                     .arg(nameOf(otherSide(mover)), countText(m_record->moves[m_position - 1]));
}

QString ReplayModel::endingCaption() const {
    const QString winner = nameOf(m_record->winner);
    if (m_record->moveCount > length()) {
        return tr("%1 wins after %2; the replay stops here")
            .arg(winner, countText(m_record->moveCount, "move"));
    }
    if (m_record->ending != Ending::NoMoveLeft) {
        return tr("%1 forfeits: %2")
            .arg(nameOf(otherSide(m_record->winner)), qString(toText(m_record->ending)));
    }
    return (m_record->tower.isEmpty() ? tr("No sticks, so %1 wins") : tr("%1 wins")).arg(winner);
}

void ReplayModel::play() {
    if (m_record) {
        m_timer.start();
        emit changed();
    }
}

void ReplayModel::pause() {
    m_timer.stop();
    emit changed();
}

void ReplayModel::forward() {
    if (m_position < length()) {
        m_tower.play(m_record->moves[m_position++]);
        emit changed();
    }
}

void ReplayModel::seek(std::size_t position) {
    m_position = std::min(position, length());
    if (m_record) {
        m_tower.show(m_record->tower, m_record->starter,
                     std::span(m_record->moves).first(m_position));
    } else {
        m_tower.show({}, Side::Left);
    }
    emit changed();
}

QString ReplayModel::nameOf(Side side) const {
    const QString& name = m_names.at(indexOf(side));
    return m_names[0] == m_names[1] || name.isEmpty() ? sideText(side) : name;
}

} // namespace playbench
