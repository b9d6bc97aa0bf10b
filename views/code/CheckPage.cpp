#include "views/code/CheckPage.h"

#include "models/engine/exercises/junit/ExerciseFile.h"
#include "models/engine/exercises/nim/TowerNimExercise.h"
#include "models/engine/text/CommandText.h"
#include "views/code/FailurePanel.h"
#include "views/code/MyWorkMenu.h"
#include "views/code/ResultList.h"

#include <QFileInfo>

namespace playbench {

CheckPage::CheckPage(const std::shared_ptr<MyWork>& work)
    : Page(
          tr("Check my work"), tr("Does it pass? Find out before you hand it in."),
          {tr("Drop a Java file, your project's folder or your zip on this window, and press "
              "Check. Playbench knows the exercise by the files' names."),
           tr("These are the checks that your instructor's Playbench runs. Failures come first, in "
              "the order to mend them in. Show me plays a failing case on its stage, with your "
              "code."),
           tr("A method that is missing or does not compile costs only the items that need it. So "
              "you can check as you go."),
           tr("Your work is checked again each time you save it.")}),
      m_check(own<CheckModel>(work, m_exercise->choice().exercise)),
      m_work(makeMyWorkButton(work.get())) {
    buildMainArea();
    buildPanel();

    addShortcut(m_main, Qt::Key_F5);
    addShortcut(m_stop, Qt::SHIFT | Qt::Key_F5);
    runBar()->addWidget(m_main);
    runBar()->addWidget(m_stop);
    runBar()->addSpacing(theme::grid);
    runBar()->addWidget(m_status, 1);

    connect(m_main, &QPushButton::clicked, this, [this] {
        if (m_check.myWork().isChosen()) {
            check();
        } else {
            static_cast<MyWorkMenu*>(m_work->menu())->chooseFile();
        }
    });
    connect(m_stop, &QPushButton::clicked, &m_check, &CheckModel::stop);
    connect(&m_check, &CheckModel::changed, this, &CheckPage::showState);
    offerCommand();
    updateTabOrder();
    setFocusProxy(m_main);
    work->setLibraries(m_exercise->choice().libraries);
    showState();
}

void CheckPage::open(const ChosenFile& file) {
    if (file.kind == ChosenFile::Kind::Exercise) {
        m_exercise->chooseFolder(file.path);
    } else {
        m_check.myWork().open(file.workPath);
    }
}

bool CheckPage::acceptsFile(const ChosenFile& file) const {
    return QFileInfo(file.path).fileName() == exerciseFileName || file.mayBeWork();
}

QString CheckPage::command() {
    const OwnWork& work = m_check.myWork().work();
    if (work.path.isEmpty()) {
        throw InputError("Choose your work first.");
    }
    const auto parameters = readParameters();
    if (!parameters) {
        return {};
    }
    CommandText line("check");
    line.add(work.path).add("--exercise", m_check.exercise());
    if (!parameters->isEmpty()) {
        line.add("--piles", parameters->value("piles"))
            .add("--max-size", parameters->value("max_size"));
    }
    return line.addAll(work.flags()).toString();
}

void CheckPage::buildMainArea() {
    auto* list = new ResultList(m_check.list(), tr("Checks"), theme::Type::Body);
    auto* failure = new FailurePanel(&m_check);
    failure->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    connect(failure, &FailurePanel::caseChosen, this, &CheckPage::caseChosen);
    auto* card = new Card;
    card->column()->setSpacing(theme::grid / 2);
    card->column()->addWidget(m_heading);
    card->column()->addWidget(m_advice);
    card->column()->addSpacing(theme::grid);
    card->column()->addLayout(makeRow({{list, 1}, {failure, 2}}, 2 * theme::grid), 1);
    mainArea()->addWidget(card);
}

void CheckPage::buildPanel() {
    addTo(panel(), {new Field(tr("My work"), m_work), m_exercise, m_tower, m_towerAdvice});
    panel()->addStretch();
    connect(m_exercise, &ExerciseChooser::chosen, this, [this](const ExerciseChoice& choice) {
        m_check.myWork().setLibraries(choice.libraries);
        m_check.chooseExercise(choice.exercise);
    });
    connect(m_tower, &TowerFields::committed, this, [this] {
        if (m_check.checksOnSave()) {
            check();
        }
    });
}

std::optional<QMap<QString, std::uint64_t>> CheckPage::readParameters() {
    QMap<QString, std::uint64_t> parameters;
    const bool isRight =
        m_tower->isHidden() || m_tower->readInto(parameters["piles"], parameters["max_size"]);
    return isRight ? std::optional(parameters) : std::nullopt;
}

void CheckPage::check() {
    if (const auto parameters = readParameters()) {
        m_check.check(*parameters);
    }
}

void CheckPage::showState() {
    const QString name = m_check.myWork().work().name();
    m_exercise->showExercise(m_check.exercise());
    m_tower->setHidden(m_check.exercise() != towerNimName);
    m_towerAdvice->setHidden(m_tower->isHidden());
    if (!m_check.myWork().isChosen()) {
        relabel(m_main, "folder", tr("Choose a file…"));
    } else {
        relabel(m_main, "check",
                m_check.whyNoSandbox().isEmpty() ? tr("Check") : tr("Run my code"));
    }
    m_stop->setEnabled(m_check.checksOnSave());
    if (m_check.isChecking()) {
        m_status->setText(tr("Checking %1…").arg(name));
    } else if (m_check.checksOnSave()) {
        m_status->setText(tr("%1 is checked again each time you save.").arg(name));
    } else {
        m_status->setText({});
    }
    showHeading();
}

void CheckPage::showHeading() {
    const QString name = m_check.myWork().work().name();
    const auto say = [this](const QString& heading, const QString& advice,
                            Tone tone = Tone::Plain) {
        m_heading->setText(heading);
        setTone(m_heading, tone);
        m_advice->setText(advice);
    };
    if (!m_check.failure().isEmpty()) {
        return say(tr("It could not be checked"), m_check.failure().left(2000), Tone::Danger);
    }
    if (const QString permission = permissionText(name, m_check.whyNoSandbox());
        !m_check.whyNoSandbox().isEmpty() && m_check.myWork().isChosen()) {
        return say(permission.section('\n', 0, 0), permission.section('\n', 1));
    }
    if (const auto& result = m_check.result()) {
        const Exercise& exercise = *result->marking.exercise;
        const std::size_t fixes = result->fixes().size();
        return say(
            tr("%1: %2").arg(result->totalText(),
                             fixes == 0 ? tr("everything passes")
                                        : tr("%1 to mend").arg(countText(fixes, "thing"))),
            tr("%1, compiled and run with Java %2. Items that pass: %3 of %4.")
                .arg(exercise.title, exercise.libraries.jdk().version,
                     countText(std::ranges::count_if(result->marks.items, &ItemMark::isFull)),
                     countText(result->marks.items.size())),
            fixes == 0 ? Tone::Good : Tone::Plain);
    }
    const auto& exercise = m_check.loaded();
    QString advice;
    if (exercise) {
        advice = tr("%1. Each item will pass or fail, with what went wrong and a hint.")
                     .arg(exercise->title);
    } else if (m_check.whyNoSandbox().isEmpty()) {
        advice = tr("Getting the exercise's tests ready…");
    }
    if (!m_check.myWork().isChosen()) {
        say(tr("Drop %1, your folder or your zip on this window")
                .arg(exercise ? exercise->files().front() : tr("your Java file")),
            advice);
    } else if (m_check.isChecking()) {
        say(tr("Compiling and running %1…").arg(name), advice);
    } else {
        say(tr("Press Check to compile and run %1").arg(name), advice);
    }
}

} // namespace playbench
