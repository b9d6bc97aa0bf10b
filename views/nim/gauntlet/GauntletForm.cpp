#include "views/nim/gauntlet/GauntletForm.h"

#include "models/nim/gauntlet/GauntletModel.h"
#include "models/support/SettingsStore.h"
#include "views/page/Remember.h"

namespace playbench {
namespace {

/// Left's player for a new user. Its exact win rate against random is 80.01%, just above a tier,
/// which makes the first match a close one.
constexpr auto openingPlayer = "noisy-38";

/// The seed for a new user. Both watched games are decided by a blunder, and the tier is in doubt
/// until game 8,670.
constexpr Seed openingSeed = 7486;

constexpr std::array<const char*, GauntletModel::maxLanes - 1> usualRivals{
    "perfect", "take-all", "noisy-30", "take-one", "noisy-70"};

constexpr Range rivalCountRange{"The number of rivals", 0, usualRivals.size()};

} // namespace

QStringList GauntletForm::Choice::players() const {
    return QStringList{settings.players[0]} + rivals + QStringList{settings.players[1]};
}

GauntletForm::GauntletForm(SandboxChoice sandbox) : m_sandbox(std::move(sandbox)) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(3 * theme::grid / 2);
    addTo(column, {m_game, m_left});
    for (const char* player : usualRivals) {
        const QString label = tr("Racer %1").arg(m_rivals.size() + 2);
        auto* field = new PlayerField(label, player);
        connect(field->addButton("close", tr("Take %1 out of the race").arg(label)),
                &QToolButton::clicked, this,
                [this, rival = m_rivals.size()] { removeRival(rival); });
        column->addWidget(m_rivals.emplace_back(field));
    }
    addTo(column, {m_addRival, m_right, m_piles, m_maxSize, m_games, m_seed, m_moveTime});
    for (const Field* field : findChildren<Field*>()) {
        connect(field, &Field::committed, this, &GauntletForm::committed);
    }
    connect(m_addRival, &QPushButton::clicked, this, &GauntletForm::addRival);
    rememberFields();
}

void GauntletForm::rememberFields() {
    const bool isNewUser = !SettingsStore::value("gauntlet/left").isValid() &&
                           !SettingsStore::value("gauntlet/right").isValid();
    m_left->remember("gauntlet/left", PlayerField::Recall::AnyPlayer);
    m_right->remember("gauntlet/right", PlayerField::Recall::AnyPlayer);
    if (isNewUser) {
        m_left->setPlayer(openingPlayer);
        m_seed->setValue(openingSeed);
    }
    for (int number = 2; PlayerField * rival : m_rivals) {
        rival->remember(QString("gauntlet/racer-%1").arg(number++), PlayerField::Recall::AnyPlayer);
    }
    setRivalCount(
        loadSetting("gauntlet/rivals", std::bind_front(parseNumber, rivalCountRange)).value_or(0));
    remember("gauntlet/game", m_game);
    remember("gauntlet/piles", m_piles);
    remember("gauntlet/max-size", m_maxSize);
    remember("gauntlet/games", m_games);
    remember("gauntlet/seed", m_seed);
    remember("gauntlet/move-time", m_moveTime);
}

std::optional<GauntletForm::Choice> GauntletForm::read() {
    std::vector<PlayerField*> fields{m_left, m_right};
    fields.insert(fields.end(), m_rivals.begin(),
                  m_rivals.begin() + static_cast<std::ptrdiff_t>(m_rivalCount));
    QStringList players;
    for (PlayerField* field : fields) {
        if (const auto player = field->player()) {
            players.push_back(*player);
        }
    }
    const bool anyOutside = std::ranges::any_of(fields, &PlayerField::isOutside);
    const auto piles = m_piles->value();
    const auto maxSize = m_maxSize->value();
    const auto games = m_games->value();
    const auto seed = m_seed->value();
    const auto moveTime = m_moveTime->value();
    m_moveTime->setVisible(!moveTime || anyOutside);
    if (players.size() < std::ssize(fields) || !piles || !maxSize || !games || !seed || !moveTime) {
        return std::nullopt;
    }
    return m_piles->attempt([&] {
        const PositionFactory positions(*piles, *maxSize, m_game->game());
        for (const QString& player : players) {
            PlayerSpec(player).checkCanPlay(positions);
        }
        return Choice{{.players = {players[0], players[1]},
                       .piles = *piles,
                       .maxSize = *maxSize,
                       .games = *games,
                       .seed = *seed,
                       .programs = {*moveTime, m_sandbox.get(), {}, &m_game->game()},
                       .explain = positions.isSolved()},
                      players.mid(2)};
    });
}

void GauntletForm::setMatch(const GauntletSettings& settings) {
    m_game->setGame(*settings.programs.game);
    m_left->setPlayer(settings.players[0]);
    m_right->setPlayer(settings.players[1]);
    m_moveTime->setValue(settings.programs.moveTime);
    setRivalCount(0);
    setTowers({settings.piles, settings.maxSize});
}

void GauntletForm::setTowers(const PositionBuilder& towers) {
    m_piles->setValue(towers.piles());
    m_maxSize->setValue(static_cast<std::uint64_t>(towers.maxSize()));
    emit committed();
}

void GauntletForm::chooseFile(const QString& path) {
    if (const NimRules* game = gameOfPlayerFile(path)) {
        m_game->setGame(*game);
    }
    m_left->chooseFile(path);
}

void GauntletForm::addRival() {
    setRivalCount(m_rivalCount + 1);
    m_rivals.at(m_rivalCount - 1)->box()->setFocus();
    emit committed();
}

void GauntletForm::removeRival(std::size_t rival) {
    const QString removed = m_rivals.at(rival)->box()->currentText();
    for (; rival + 1 < m_rivalCount; ++rival) {
        m_rivals[rival]->setPlayer(m_rivals[rival + 1]->box()->currentText());
    }
    m_rivals[rival]->setPlayer(removed);
    setRivalCount(m_rivalCount - 1);
    m_addRival->setFocus();
    emit committed();
}

void GauntletForm::setRivalCount(std::size_t count) {
    m_rivalCount = count;
    for (std::size_t rival = 0; rival < m_rivals.size(); ++rival) {
        m_rivals[rival]->setVisible(rival < count);
    }
    m_addRival->setVisible(count < m_rivals.size());
    SettingsStore::setValue("gauntlet/rivals", QString::number(count));
}

} // namespace playbench
