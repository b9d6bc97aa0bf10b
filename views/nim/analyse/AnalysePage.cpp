#include "views/nim/analyse/AnalysePage.h"

#include "models/engine/nim/NimCommandText.h"
#include "models/engine/nim/players/Starter.h"
#include "rules/nim/Census.h"
#include "views/nim/analyse/AuditPanel.h"
#include "views/page/Remember.h"
#include "views/page/SavePicture.h"
#include "views/scores/Confetti.h"

#include <QDesktopServices>
#include <QFileDialog>
#include <QMenu>

namespace playbench {

AnalysePage::AnalysePage(SandboxChoice sandbox, std::shared_ptr<MyWork> work)
    : CodePage(
          tr("Analyse"), tr("Drop your player here. What will it score, and why?"),
          {gamesHelp(),
           tr("The audit asks the player about every position that the builder can make, as Left "
              "and "
              "as Right. From the answers comes its exact win rate against random, with no luck "
              "in it."),
           tr("A blunder is a move that gives away a sure win. An illegal move, an exception, a "
              "crash or a missed deadline forfeits the game."),
           tr("The map shows the win rate for other sizes. A * marks an estimate from 2,000 "
              "games. Choose a cell to set up that gauntlet."),
           tr("A player is TowerNimPlayer.java, or a program in any language that reads a tower "
              "on each line, top first, and prints how many sticks to take."),
           tr("With My code, the player in your work is analysed again on every save. Steps shows "
              "the stack calls that a Java player makes on one tower.")},
          Stage::Player, std::move(work)),
      m_sandbox(std::move(sandbox)) {
    buildMainArea();
    buildPanel();
    buildRunBar();
    offerCommand();
    describeKeys({{tr("Arrows, Enter"), tr("In the map, set up a cell's gauntlet")},
                  {tr("Menu"), tr("In the map, copy a cell as a command")}});
    updateTabOrder();
    setFocusProxy(m_mainButton);
    connect(&m_analysis, &AnalysisModel::stateChanged, this, &AnalysePage::showState);
    connect(&code(), &StageCode::stateChanged, this, &AnalysePage::followCode);
    settingsChanged();
}

QString AnalysePage::command() {
    const auto settings = readSettings();
    return settings ? commandFor(*settings) : QString();
}

void AnalysePage::open(const ChosenFile& file) {
    if (file.game != nullptr) {
        m_game->setGame(*file.game);
    }
    const bool isWork = m_game->game().isTower() && file.mayBeWork();
    if (isWork && file.kind != ChosenFile::Kind::PlayerSource) {
        CodePage::open(file);
        return;
    }
    if (isWork) {
        code().myWork().open(file.workPath);
    } else {
        code().setOn(false);
    }
    if (!code().isOn()) {
        m_player->setPlayer(file.path);
        settingsChanged();
    }
}

void AnalysePage::setUpCase(const QStringList& words) {
    m_tabs->showStepsAfterAudit(words.isEmpty() ? std::nullopt : std::optional(words.front()));
    if (code().session()) {
        analyse();
    }
}

void AnalysePage::followCode() {
    m_game->setVisible(!code().isOn());
    m_player->setVisible(!code().isOn());
    m_mainButton->setEnabled(code().canAnswer());
    pane()->setVisible(!code().canAnswer());
    if (code().canAnswer()) {
        settingsChanged();
    } else if (!m_analysis.audit() || !m_analysis.audit()->isJava) {
        m_analysis.clear(); // The result shown belongs to another player, so do not keep it.
    }
    if (code().session()) {
        analyse();
    }
}

/// Traces the player's stack calls for the Steps tab. The player is run only if it has already been
/// analysed.
void AnalysePage::traceTower() {
    const auto tower = m_tabs->steps()->tower();
    const auto settings = readSettings();
    if (m_tabs->current() == m_tabs->steps() && m_analysis.audit() && tower && settings) {
        m_trace.trace(PlayerSpec(settings->player), settings->programs, *tower);
    }
}

void AnalysePage::writeStarterIn(const QString& language, const QString& parent) {
    QString folder = QDir(parent).filePath("nim-player");
    for (int copy = 2; QFileInfo::exists(folder); ++copy) {
        folder = QDir(parent).filePath(QString("nim-player-%1").arg(copy));
    }
    try {
        const QString player = writeStarter(language, folder, game());
        open({player, ChosenFile::Kind::PlayerSource});
        m_starterNote->setText(
            tr("Wrote %1 and a README in the new folder %2. Press Open in editor.")
                .arg(QFileInfo(player).fileName(), QFileInfo(folder).fileName()));
        setTone(m_starterNote, Tone::Good);
    } catch (const std::exception& error) {
        m_starterNote->setText(messageOf(error));
        setTone(m_starterNote, Tone::Danger);
    }
}

void AnalysePage::connectTabs() {
    HeatMapPanel* map = m_tabs->heatMap();
    connect(m_tabs, &AnalysisTabs::traceRequested, this, &AnalysePage::traceTower);
    connect(map, &HeatMapPanel::chosen, this, [this](std::uint64_t piles, std::uint64_t maxSize) {
        if (const auto settings = readSettings()) {
            emit gauntletChosen({.players = {settings->player, "random"},
                                 .piles = piles,
                                 .maxSize = maxSize,
                                 .programs = settings->programs});
        }
    });
    connect(map, &HeatMapPanel::commandRequested, this,
            [this](std::uint64_t piles, std::uint64_t maxSize) {
                copyCommandFrom([&] {
                    const auto settings = readSettings();
                    return settings ? exactRateCommandFor({.player = settings->player,
                                                           .piles = piles,
                                                           .maxSize = maxSize,
                                                           .programs = settings->programs})
                                    : QString();
                });
            });
    connect(m_tabs, &AnalysisTabs::saveMapRequested, this, [this, map] {
        const QString problem =
            askAndSavePicture(this, tr("Map"), std::bind_front(&HeatMapPanel::save, map));
        if (!problem.isEmpty()) {
            announce(problem);
        }
    });
}

void AnalysePage::buildMainArea() {
    connectTabs();
    connect(m_banner, &SavedBanner::accepted, this, &AnalysePage::analyse);

    auto* audit = new AuditPanel(&m_analysis);
    audit->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    audit->setMaximumHeight(36 * theme::grid);
    addTo(mainArea(), {m_banner, pane()});
    pane()->hide();
    auto* confetti = new Confetti;
    auto* layers = new QGridLayout;
    layers->addLayout(makeColumn({{audit, 2}, {new Card(m_tabs), 3}}), 0, 0);
    layers->addWidget(confetti, 0, 0);
    mainArea()->addLayout(layers, 1);
    connect(&m_analysis, &AnalysisModel::tierReached, this, [this, confetti](int points) {
        confetti->shower();
        announce(tr("A new best: your player now earns %1!").arg(countText(points, "point")));
    });
}

void AnalysePage::buildPanel() {
    for (Field* field :
         std::initializer_list<Field*>{m_game, m_player, m_piles, m_maxSize, m_moveTime}) {
        panel()->addWidget(field);
        connect(field, &Field::committed, this, &AnalysePage::settingsChanged);
    }
    m_player->remember("analyse/player", PlayerField::Recall::AnyPlayer);
    remember("analyse/game", m_game);
    remember("analyse/piles", m_piles);
    remember("analyse/max-size", m_maxSize);
    remember("analyse/move-time", m_moveTime);
    panel()->insertWidget(panel()->indexOf(m_moveTime), m_scope);
    panel()->insertWidget(2, m_edit);
    connect(m_edit, &QPushButton::clicked, this, &AnalysePage::openInEditor);
    panel()->addStretch();

    QPushButton* newPlayer = makeButton("code", tr("New player"));
    auto* languages = new QMenu(newPlayer);
    for (const QString& language : QStringList{"Python", "Java", "C++"}) {
        languages->addAction(language + "…", this, [this, language] {
            const QString parent = QFileDialog::getExistingDirectory(
                this, tr("Where should the new player's folder go?"));
            if (!parent.isEmpty()) {
                writeStarterIn(language, parent);
            }
        });
    }
    newPlayer->setMenu(languages);
    m_starterNote->setText(tr("No player yet? Start from one that runs."));
    panel()->addWidget(m_starterNote);
    panel()->addWidget(newPlayer);
}

void AnalysePage::buildRunBar() {
    m_progress->setAccessibleName(tr("Progress"));
    addTo(runBar(), {m_mainButton, m_stop});
    runBar()->addSpacing(theme::grid);
    runBar()->addWidget(m_progress, 1);
    runBar()->addStretch();
    onPress(m_mainButton, Qt::Key_F5, this, &AnalysePage::analyse);
    onPress(m_stop, Qt::SHIFT | Qt::Key_F5, &m_analysis, &AnalysisModel::stop);
    connect(&m_analysis, &AnalysisModel::progressed, this,
            [this] { m_progress->setValue(qRound(100 * m_analysis.progress())); });
}

/// Returns the path of the student's player: their folder or zip, or the player's own file if they
/// opened a .java file. Returns nullopt if their code is not ready.
std::optional<QString> AnalysePage::ownPlayer() const {
    const QFileInfo work(code().myWork().work().path);
    if (!code().session()) {
        return std::nullopt;
    }
    const QFileInfo file(work.dir(), code().sources().front().path);
    return (work.isFile() && work.suffix() == "java" ? file : work).filePath();
}

std::optional<AuditSettings> AnalysePage::readSettings() {
    const auto player = code().isOn() ? ownPlayer() : m_player->player();
    const auto piles = m_piles->value();
    const auto maxSize = m_maxSize->value();
    const auto moveTime = m_moveTime->value();
    m_moveTime->setVisible(!moveTime || code().isOn() || m_player->isOutside());
    // Offer to edit only source files, because the desktop would run a program instead of showing
    // it.
    m_edit->setVisible(player && PlayerSpec(*player).isSourceFile());
    const auto checkLimit = [&] {
        PositionFactory(*piles, *maxSize, game()).requireSolved("The audit");
    };
    if (!player || !piles || !maxSize || !moveTime || !m_piles->tryAction(checkLimit)) {
        return std::nullopt;
    }
    return AuditSettings{.player = *player,
                         .piles = *piles,
                         .maxSize = *maxSize,
                         .sample = AnalysisModel::sampleFor(*piles, *maxSize),
                         .seed = m_seed,
                         .programs =
                             code().session()
                                 ? PlayerOptions{*moveTime, code().session()->java().confinement,
                                                 code().session()->java().libraries}
                                 : PlayerOptions{*moveTime, m_sandbox.get(), {}, &game()}};
}

void AnalysePage::settingsChanged() {
    const auto settings = readSettings();
    m_scope->setVisible(settings.has_value());
    if (!settings) {
        m_analysis.clear();
        return;
    }
    const auto towers = countTowers({settings->piles, settings->maxSize}, mostAuditedTowers);
    m_scope->setText(
        settings->sample
            ? tr("That makes more than %1 towers, too many to ask about. A sample of %2 gives an "
                 "estimate.")
                  .arg(countText(mostAuditedTowers), countText(*settings->sample))
            : tr("That makes %1, and the player is asked about each.")
                  .arg(countText(towers.value_or(0), game().noun)));
    relabel(m_mainButton, "analyse", settings->sample ? tr("Analyse a sample") : tr("Analyse"));
    watchPlayer(settings->player);
    m_analysis.prepare(*settings);
}

/// Offers to run the player again when its file is saved. The student's own work needs no offer,
/// because it is run again on every save.
void AnalysePage::watchPlayer(const QString& player) {
    m_banner->watchPlayers(code().isOn() ? QStringList() : QStringList{player});
}

void AnalysePage::analyse() {
    if (const auto settings = readSettings()) {
        watchPlayer(settings->player);
        m_analysis.start(*settings);
    }
}

void AnalysePage::openInEditor() {
    if (const auto settings = readSettings()) {
        const QString path = PlayerSpec(settings->player).path;
        announce(
            QDesktopServices::openUrl(QUrl::fromLocalFile(path))
                ? tr("Save the file in your editor, and Playbench offers to run it again.")
                : tr("No editor is set up for this kind of file. Open it yourself: %1").arg(path));
    }
}

void AnalysePage::showState() {
    m_stop->setEnabled(m_analysis.isBusy());
    m_progress->setVisible(m_analysis.isBusy());
    m_tabs->refresh(/*keepTabs=*/code().isOn());
}

} // namespace playbench
