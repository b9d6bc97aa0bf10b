#include "views/tournament/TournamentBoard.h"

#include "models/engine/text/Wording.h"
#include "models/tournament/TournamentText.h"
#include "views/tournament/BoardArt.h"

namespace playbench {

TournamentBoard::TournamentBoard(const TournamentEveningModel* evening) : m_evening(evening) {
    setAccessibleName(tr("Board"));
    setFocusPolicy(Qt::NoFocus);
    setCacheMode(CacheNone);
    setScene(new QGraphicsScene(this));
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
    m_confetti->setParent(this);
    connect(evening, &TournamentEveningModel::tableChanged, this, &TournamentBoard::showStep);
    connect(&evening->tournament(), &TournamentModel::changed, this, &TournamentBoard::refreshText);
    refreshText();
}

void TournamentBoard::showStep() {
    using namespace std::chrono_literals;
    const Part part = m_evening->step().part;
    const bool isNewStep = std::exchange(m_position, m_evening->position()) != m_position;
    const bool hasNewResults =
        !std::ranges::equal(m_table, m_evening->table(), {}, &TournamentResult::Standing::games,
                            &TournamentResult::Standing::games);
    if (isNewStep || hasNewResults) {
        m_tableBefore = std::exchange(m_table, m_evening->table());
        if (part == Part::Playoff || (part == Part::League && !hasNewResults)) {
            m_movement.finish();
        } else {
            m_movement.run(part == Part::Podium ? 2400ms : 1400ms);
        }
        if (part == Part::Podium && !m_evening->tournament().playoff().podium.empty()) {
            m_confetti->shower();
        } else {
            m_confetti->stop();
        }
    }
    fitShape();
    refreshText();
}

void TournamentBoard::refreshText() {
    if (m_evening->step().part == Part::Podium) {
        m_honours = honoursOf(m_evening->tournament().league(), m_evening->tournament().nameOf());
    }
    setAccessibleDescription(joinLines(description()));
    viewport()->update();
}

QStringList TournamentBoard::description() const {
    const TournamentModel& tournament = m_evening->tournament();
    const Caption caption = captionOf(*m_evening);
    QStringList lines{caption.headline, caption.detail};
    if (m_evening->step().part == Part::Entrants) {
        lines << seatText(tournament.entrants(), tournament.nameOf(), TournamentStep::maxEntrants)
              << absentText(tournament, 8);
    } else if (m_evening->step().part == Part::League) {
        for (const auto& standing : m_evening->table()) {
            lines << QString("%1 %2 %3")
                         .arg(rankText(standing), tournament.character(standing.player).name,
                              percentText(standing.share()));
        }
    } else if (m_evening->step().part == Part::Podium) {
        for (std::size_t step = 0; const Playoff::Seat& seat : tournament.playoff().podium) {
            lines << countText(tournament.playoff().placeOf(step++)) + ' ' +
                         seatText(seat, tournament.nameOf(), 4);
        }
        for (const auto& [title, text] : m_honours) {
            lines << title + ": " + text;
        }
    }
    return lines;
}

/// Sets the scene to its minimum size, stretched in one direction to match the view's proportions.
void TournamentBoard::fitShape() {
    const Part part = m_evening->step().part;
    const QSizeF smallest(part == Part::Entrants || part == Part::Podium ? 860 : 480, 520);
    setSceneRect({{},
                  QSizeF(viewport()->size().expandedTo({1, 1}))
                      .scaled(smallest, Qt::KeepAspectRatioByExpanding)});
    fitScene();
}

void TournamentBoard::resizeEvent(QResizeEvent* event) {
    SceneView::resizeEvent(event);
    fitShape();
    m_confetti->setGeometry(rect());
}

void TournamentBoard::drawBackground(QPainter* painter, const QRectF& /*exposed*/) {
    const QRectF area = drawBoardFrame(*painter, sceneRect(), captionOf(*m_evening));
    switch (m_evening->step().part) {
    case Part::Entrants:
        return drawEntrants(*painter, area, m_evening->tournament(), m_evening->step(),
                            m_movement.progress());
    case Part::League:
        return drawLeagueTable(*painter, area, *m_evening, m_tableBefore, m_movement.progress());
    case Part::Playoff:
        return drawBracket(*painter, area, *m_evening);
    case Part::Podium:
        return drawPodium(*painter, area, m_evening->tournament(), m_honours,
                          m_movement.progress());
    }
}

} // namespace playbench
