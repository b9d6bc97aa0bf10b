#include "models/code/CheckModel.h"

#include "models/engine/text/Wording.h"

namespace playbench {
namespace {

using Mark = ResultListModel::Mark;

Mark markFor(const Outcome& outcome) {
    if (outcome.cause == Outcome::Cause::NotWritten) {
        return Mark::NotYet;
    }
    return outcome.isLoss() ? Mark::Wrong : Mark::Open;
}

QString scoreOf(const ItemMark& mark) {
    return (mark.points ? pointsText(mark.points) : "?") + " / " + pointsText(mark.most);
}

} // namespace

CheckModel::CheckModel(std::shared_ptr<MyWork> work, QString exercise)
    : m_work(std::move(work)), m_exercise(std::move(exercise)) {
    connect(m_work.get(), &MyWork::opened, this, [this] { reopen(true); });
    connect(m_work.get(), &MyWork::changed, this, [this] {
        if (m_checksOnSave || !m_failure.isEmpty()) {
            start();
        }
    });
    connect(&m_tasks, &TaskQueue::failed, this, [this](const QString& message) {
        m_isBusy = false;
        m_failure = message;
        m_result.reset();
        fillList();
    });
    reopen(true);
}

void CheckModel::chooseExercise(const QString& exercise) {
    m_exercise = exercise;
    m_loaded.reset();
    reopen(false);
}

void CheckModel::reopen(bool recognisesExercise) {
    m_mustRecognise = recognisesExercise && m_work->isChosen();
    if (m_mustRecognise) {
        m_loaded.reset();
    }
    m_checksOnSave = false;
    m_result.reset();
    m_failure.clear();
    fillList();
    start();
}

void CheckModel::check(const QMap<QString, std::uint64_t>& parameters) {
    if (!std::exchange(m_whyNoSandbox, {}).isEmpty()) {
        m_work->allowUnconfined();
    }
    m_parameters = parameters;
    m_checksOnSave = true;
    m_work->watch();
    start();
}

void CheckModel::stop() {
    m_checksOnSave = false;
    start();
}

/// Detects the exercise from the work's files. This is a separate task, so that the page can name
/// the right exercise while it is still loading.
void CheckModel::recognise() {
    m_tasks.replace([this, path = m_work->work().path, usual = m_exercise](const JobControl&) {
        return [this, found = ChosenWork(path, usual).exercise] {
            m_mustRecognise = false;
            if (!found.isEmpty()) {
                m_exercise = found;
            }
            start();
        };
    });
}

/// Loads the exercise in the background, and checks the work if checking is turned on.
void CheckModel::start() {
    m_isBusy = true;
    emit changed();
    if (m_mustRecognise) {
        return recognise();
    }
    m_tasks.replace([this, checker = m_checker, work = m_work->work(), exercise = m_exercise,
                     parameters = m_parameters,
                     checks = m_checksOnSave](const JobControl& control) -> TaskQueue::Finish {
        std::shared_ptr<const Exercise> loaded;
        std::optional<WorkCheck> result;
        QString whyNoSandbox;
        try {
            if (checks) {
                result = checker->check(exercise, work, parameters, control);
            }
            loaded = result ? result->marking.exercise : checker->load(exercise, work, control);
        } catch (const NoSandbox& missing) {
            whyNoSandbox = missing.cause();
        }
        return [=, this] {
            m_isBusy = false;
            m_loaded = loaded;
            if (result) {
                m_result = result;
            }
            m_failure.clear();
            m_whyNoSandbox = whyNoSandbox;
            m_checksOnSave = m_checksOnSave && whyNoSandbox.isEmpty();
            fillList();
            if (result) {
                m_tasks.run([checker, work](const JobControl& warming) {
                    checker->warmUp(work.confinement, warming);
                    return [] {};
                });
            }
        };
    });
}

const CheckModel::Entry* CheckModel::currentEntry() const {
    return m_list.current() < 0 ? nullptr
                                : &m_entries.at(static_cast<std::size_t>(m_list.current()));
}

void CheckModel::fillList() {
    QList<ResultListModel::Row> rows;
    std::vector<Entry> entries;
    const auto add = [&](const Entry& entry, const QString& score, Mark mark) {
        entries.push_back(entry);
        rows.append({entry.title, score, mark});
    };
    if (m_result) {
        const std::vector<ItemMark>& items = m_result->marks.items;
        for (const WorkCheck::Fix& fix : m_result->fixes()) {
            const auto item = std::ranges::find(items, fix.items.front(), &ItemMark::item);
            if (item == items.end()) {
                add({fix.items.front(), tr("Your instructor sets what this costs."), fix.outcome},
                    {}, Mark::Wrong);
                continue;
            }
            const ItemMark& first = *item;
            const bool isAlone = fix.items.size() == 1;
            add({isAlone ? first.item
                         : tr("%1 and %2 more").arg(first.item, countText(fix.items.size() - 1)),
                 isAlone ? first.description : tr("This costs %1.").arg(fix.items.join(", ")),
                 fix.outcome},
                isAlone ? scoreOf(first) : QString(), markFor(fix.outcome));
        }
        for (const Remark& remark : m_result->remarks()) {
            add({tr("A note"),
                 tr("This costs no points."),
                 {.summary = remark.summary, .detail = remark.detail, .hint = remark.hint}},
                {}, Mark::Open);
            rows.back().text = remark.summary;
        }
        for (const ItemMark& mark : items) {
            if (std::ranges::count(m_result->failures, mark.item, &WorkCheck::Failure::item) == 0) {
                const Outcome passed{Outcome::Cause::Passed, tr("It passes.")};
                add({mark.item, mark.description,
                     mark.outcomes.empty() ? passed : mark.outcomes.front()},
                    scoreOf(mark), mark.isFull() ? Mark::Right : Mark::Open);
            }
        }
    } else if (m_loaded && m_failure.isEmpty()) {
        const MarkingScheme marking(m_loaded);
        for (const Exercise::Item& item : marking.items()) {
            add({item.name, item.description, {}}, pointsText(marking.mostFor(item)), Mark::NotYet);
        }
    }
    m_entries = std::move(entries);
    m_list.setRows(rows, 0);
    emit changed();
}

} // namespace playbench
