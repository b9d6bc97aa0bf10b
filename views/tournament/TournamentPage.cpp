#include "views/tournament/TournamentPage.h"

#include "models/engine/files/FileWalk.h"
#include "models/engine/files/OutputFile.h"
#include "models/engine/town/TownFile.h"
#include "models/tournament/ResultPage.h"
#include "models/tournament/TournamentText.h"
#include "views/nim/gauntlet/MatchPanel.h"
#include "views/nim/gauntlet/NamesDialog.h"
#include "views/page/SavePath.h"
#include "views/page/WaitForTasks.h"
#include "views/tournament/BoardArt.h"
#include "views/tournament/CrossTable.h"
#include "views/tournament/TournamentEveningPanel.h"

#include <QBuffer>
#include <QDropEvent>
#include <QMenu>
#include <QMimeData>

namespace playbench {

TournamentPage::TournamentPage(SandboxChoice sandbox)
    : Page(tr("Tournament"), tr("Everyone's players against each other. Who is the champion?"),
           {gamesHelp(),
            tr("In the league, every pair plays the same positions, each from both sides. The "
               "arena shows each round's closest match."),
            tr("The best go on to a playoff, on harder positions. Players that cannot be told "
               "apart share their place."),
            tr("A crash, an illegal move or a missed deadline forfeits that game, and the evening "
               "goes on."),
            tr("Players appear under their own names, never with ids or marks. Under Results, "
               "click a cell to see the games of that pair.")}),
      m_form(new TournamentForm(std::move(sandbox))) {
    setAcceptDrops(true);
    buildMainArea();
    addTo(panel(), {m_form, spacer});
    buildRunBar();
    offerCommand();
    connect(&m_opener, &TaskQueue::failed, this, &Page::announce);
    updateTabOrder();
    setFocusProxy(m_main);
    const auto takeLength = [this] {
        if (const auto length = m_form->length()) {
            m_evening.setLength(*length);
        }
    };
    connect(m_form, &TournamentForm::lengthCommitted, this, takeLength);
    connect(m_form, &TournamentForm::committed, this, &TournamentPage::prepare);
    connect(&m_tournament, &TournamentModel::stateChanged, this, [this] {
        m_pairingTasks.stop();
        m_paired.reset();
        m_tabs->setTabShown(PairingTab, false);
    });
    connect(&m_tournament, &TournamentModel::changed, this, &TournamentPage::showNames);
    connect(&m_evening, &TournamentEveningModel::changed, this, &TournamentPage::showState);
    connect(m_pairing.replay(), &ReplayModel::changed, this, &TournamentPage::showState);
    takeLength();
    prepare();
}

QString TournamentPage::command() {
    const auto choice = m_form->read();
    if (GradebookModel* graded = choice ? choice->lineup.graded : nullptr) {
        graded->file().save();
        waitForTasks(graded->file().tasks());
    }
    return choice ? choice->lineup.command(choice->settings, choice->playoffSize) : QString();
}

QString TournamentPage::settingsText() const {
    return playbench::settingsText(m_tournament);
}

bool TournamentPage::acceptsFile(const ChosenFile& file) const {
    using enum ChosenFile::Kind;
    return QList{PlayerSource, Program, Submission, Download}.contains(file.kind);
}

void TournamentPage::dragEnterEvent(QDragEnterEvent* event) {
    const QList<QUrl> urls = event->mimeData()->urls();
    event->setAccepted(urls.size() > 1); // the window routes a single file
}

void TournamentPage::dropEvent(QDropEvent* event) {
    QStringList paths;
    for (const QUrl& url : event->mimeData()->urls()) {
        paths << url.toLocalFile();
    }
    m_opener.run([this, paths](const JobControl&) {
        QList<ChosenFile> files;
        QStringList problems;
        for (const QString& path : paths) {
            try {
                files << identifyFile(path);
            } catch (const InputError& error) {
                problems << messageOf(error);
            }
        }
        return std::bind_front(&TournamentPage::addPlayers, this, files, problems);
    });
}

void TournamentPage::addPlayers(const QList<ChosenFile>& files, QStringList problems) {
    QStringList players;
    for (const ChosenFile& file : files) {
        if (acceptsFile(file)) {
            players << file.path;
        }
    }
    if (const qsizetype others = files.size() - players.size(); others > 0) {
        problems << tr("Left out %1 with no player.").arg(countText(others, "file"));
    }
    if (!problems.isEmpty()) {
        announce(problems.join(' '));
    }
    m_form->addPlayers(players);
}

void TournamentPage::buildMainArea() {
    auto* table = new CrossTable(&m_results);
    auto* results = new Card(table);
    results->column()->addWidget(m_resultsNote);
    m_tabs->addTab(tr("Evening"), new TournamentEveningPanel(&m_evening));
    m_tabs->addTab(tr("Results"), results);
    m_tabs->addTab(tr("Pairing"), new MatchPanel(&m_pairing));
    m_tabs->header()->addWidget(makeNamesButton(m_tournament.names()));
    hideWhenPresenting(m_tabs->headerWidget());
    hideWhenPresenting(m_tabs->bar());
    mainArea()->addWidget(m_tabs, 1);
    connect(table, &CrossTable::pairingChosen, this, &TournamentPage::openPairing);
    connect(m_tabs->bar(), &QTabBar::currentChanged, this, [this] {
        if (isOnPairing()) {
            m_evening.setRunning(false);
        } else {
            m_pairing.pause();
        }
    });
}

void TournamentPage::buildRunBar() {
    QToolButton* back = makeIconButton("previous", tr("Back"));
    QPushButton* next = makeButton({}, tr("Next"));
    auto* formats = new QMenu(m_save);
    formats->addAction(tr("As a &picture…"), this, [this] {
        const QString problem =
            askAndSavePicture(this, tr("Tournament"), [this](const QString& path) {
                playbench::savePicture(path, podiumPicture());
            });
        if (!problem.isEmpty()) {
            announce(problem);
        }
    });
    formats->addAction(tr("As a &web page…"), this, &TournamentPage::askToSaveWebPage);
    m_save->setMenu(formats);
    m_progress->setAccessibleName(tr("Progress"));
    addTo(runBar(), {m_main, m_stop, back, next, m_skip, {m_progress, 1}, m_save});

    onPress(m_main, Qt::Key_F5, this, &TournamentPage::pressMainButton);
    onPress(m_stop, Qt::SHIFT | Qt::Key_F5, this, [this] {
        m_tabs->bar()->setCurrentIndex(EveningTab);
        if (m_tournament.state() == TournamentModel::State::Playing) {
            m_tournament.clear();
        } else {
            m_evening.rewind();
        }
    });
    onPress(back, Qt::SHIFT | Qt::Key_F6, this, [this] {
        if (isOnPairing()) {
            m_pairing.stepBack();
        } else {
            m_evening.back();
        }
    });
    onPress(next, Qt::Key_F6, this, [this] {
        startIfNeeded();
        if (isOnPairing()) {
            m_pairing.stepForward();
        } else {
            m_evening.next();
        }
    });
    onPress(m_skip, Qt::Key_F9, &m_evening, &TournamentEveningModel::skip);
}

/// Clears the tournament, and plays it at once if all players are built in. Other code waits for
/// Start.
void TournamentPage::prepare() {
    m_tournament.clear();
    if (const auto choice = m_form->read(); choice && !choice->hasOutsidePlayers) {
        startIfNeeded();
    }
}

void TournamentPage::startIfNeeded() {
    using enum TournamentModel::State;
    if (m_tournament.state() == Empty || m_tournament.state() == Failed) {
        if (const auto choice = m_form->read()) {
            m_form->tryAction(
                [&] { m_tournament.start(choice->lineup, choice->settings, choice->playoffSize); });
        }
    }
}

void TournamentPage::pressMainButton() {
    if (isOnPairing()) {
        const ReplayModel& replay = *m_pairing.replay();
        if (replay.isAtEnd()) {
            m_pairing.replayGame(replay.record() == nullptr
                                     ? 0
                                     : (replay.record()->number + 1) % m_pairing.played());
        } else if (replay.isPlaying()) {
            m_pairing.pause();
        } else {
            m_pairing.resumeReplay();
        }
        return;
    }
    const bool run = !m_evening.isRunning();
    if (m_evening.step().part == TournamentStep::Part::Podium) {
        m_evening.rewind();
    }
    startIfNeeded();
    using enum TournamentModel::State;
    m_evening.setRunning(run && (m_tournament.state() == Playing || m_tournament.state() == Ready));
}

void TournamentPage::openPairing(Pairing entries) {
    m_pairingTasks.replace([this, entries,
                            gamesOf = m_tournament.league().gamesOf](const JobControl& control) {
        return
            [this, entries,
             games = std::make_shared<const PairGames>(gamesOf(entries[0], entries[1], control))] {
                const TournamentSettings& settings = m_tournament.settings();
                m_paired = entries;
                showNames();
                m_pairing.showGames({.piles = settings.piles,
                                     .maxSize = settings.maxSize,
                                     .programs = settings.programs},
                                    games, decidingGameOf(*games));
                m_tabs->setTabShown(PairingTab, true);
                m_tabs->bar()->setCurrentIndex(PairingTab);
                if (games->size() < settings.games) {
                    announce(
                        tr("These are the first %1 of their games.").arg(countText(games->size())));
                }
            };
    });
}

void TournamentPage::showNames() {
    if (m_paired) {
        m_pairing.setFixedCharacters(
            {m_tournament.character(m_paired->front()), m_tournament.character(m_paired->back())});
    }
    m_resultsNote->setText(
        joinLines({tr("A cell is the row's percentage of wins against the column's player. Click "
                      "it to see those games. F9 fills the table at once."),
                   absentText(m_tournament, 30)}));
    showState();
}

void TournamentPage::showState() {
    const ReplayModel& replay = *m_pairing.replay();
    const bool isOver = m_evening.step().part == TournamentStep::Part::Podium;
    const bool hasBegun = m_evening.position() > 0 || m_evening.isRunning();
    const bool isPlaying =
        isOnPairing() ? replay.isPlaying() && !replay.isAtEnd() : m_evening.isRunning();
    QString action = tr("Start");
    if (isPlaying) {
        action = tr("Pause");
    } else if (isOnPairing()) {
        action = replay.isAtEnd() ? tr("Next game") : tr("Resume");
    } else if (isOver) {
        action = tr("Again");
    } else if (hasBegun) {
        action = tr("Resume");
    }
    if (action != m_main->text()) {
        relabel(m_main, isPlaying ? "pause" : "play", action);
    }
    // The settings cannot change during an evening, so the main area gets their room.
    if (hasBegun && m_form->isAncestorOf(focusWidget())) {
        m_main->setFocus();
    }
    setPanelHidden(hasBegun);
    const bool isReady = m_tournament.state() == TournamentModel::State::Ready;
    m_stop->setEnabled(hasBegun || m_tournament.state() == TournamentModel::State::Playing);
    m_skip->setEnabled(isReady && !isOver && !isOnPairing());
    m_save->setEnabled(isOver);
    m_progress->setMaximum(std::max(1, static_cast<int>(m_evening.steps().size()) - 1));
    m_progress->setValue(static_cast<int>(m_evening.position()));
}

Picture TournamentPage::podiumPicture() const {
    constexpr QSize size(960, 520);
    return {tr("Tournament"), settingsText(), size, [this, size](QPainter& painter) {
                painter.setClipRect(QRect({}, size), Qt::IntersectClip);
                const Caption caption{championText(m_tournament.playoff(), m_tournament.nameOf()),
                                      finalText(m_tournament)};
                drawPodium(painter, drawBoardFrame(painter, {{}, size}, caption), m_tournament,
                           honoursOf(m_tournament.league(), m_tournament.nameOf()), 1);
            }};
}

void TournamentPage::withPicture(const std::function<void(const Picture&)>& use) {
    const bool showsPodium = m_evening.step().part == TournamentStep::Part::Podium &&
                             m_tabs->bar()->currentIndex() == EveningTab;
    if (showsPodium) {
        use(podiumPicture());
    } else {
        Page::withPicture(use);
    }
}

void TournamentPage::saveWebPage(const QString& path) const {
    QBuffer picture;
    toImage(podiumPicture()).save(&picture, "PNG");
    OutputFile file(path);
    file.write(resultPage(m_tournament, picture.data()));
    file.commit();
}

void TournamentPage::askToSaveWebPage() {
    const QString path =
        askSavePath(this, tr("Save the result"), "tournament", {tr("Web page (*.html)")});
    try {
        if (!path.isEmpty()) {
            saveWebPage(path);
            announce(tr("Saved %1").arg(path));
        }
    } catch (const std::runtime_error& error) {
        announce(messageOf(error));
    }
}

} // namespace playbench
