#include "views/tournament/TournamentEveningPanel.h"

#include "models/tournament/TournamentText.h"
#include "views/tournament/TournamentBoard.h"

namespace playbench {

TournamentEveningPanel::TournamentEveningPanel(TournamentEveningModel* evening)
    : m_evening(evening), m_arena(new Arena(evening->replay()->tower())) {
    auto* board = new TournamentBoard(evening);
    for (QWidget* view : QWidgetList{board, m_arena}) {
        view->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    }
    setLayout(makeRow({{board, 4}, {m_arena, 5}}, theme::grid));
    connect(evening, &TournamentEveningModel::changed, this, &TournamentEveningPanel::showMatch);
    connect(&evening->tournament(), &TournamentModel::changed, this,
            &TournamentEveningPanel::showMatch);
    showMatch();
}

void TournamentEveningPanel::showMatch() {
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
