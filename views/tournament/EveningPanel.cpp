#include "views/tournament/EveningPanel.h"

#include "models/tournament/EveningText.h"
#include "views/tournament/EveningBoard.h"

namespace playbench {

EveningPanel::EveningPanel(EveningModel* evening)
    : m_evening(evening), m_arena(new Arena(evening->replay()->tower())) {
    auto* board = new EveningBoard(evening);
    for (QWidget* view : QWidgetList{board, m_arena}) {
        view->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    }
    setLayout(makeRow({{board, 4}, {m_arena, 5}}, theme::grid));
    connect(evening, &EveningModel::changed, this, &EveningPanel::showMatch);
    connect(&evening->tournament(), &TournamentModel::changed, this, &EveningPanel::showMatch);
    showMatch();
}

void EveningPanel::showMatch() {
    const auto& featured = m_evening->featured();
    m_arena->setVisible(featured.has_value());
    if (featured) {
        Arena::Content content{.players = {m_evening->tournament().character(featured->entries[0]),
                                           m_evening->tournament().character(featured->entries[1])},
                               .score = m_evening->score(),
                               .title = arenaTitle(*m_evening, *m_evening->replay())};
        content.follow(*m_evening->replay());
        m_arena->setContent(std::move(content));
    }
}

} // namespace playbench
