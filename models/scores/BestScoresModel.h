#pragma once

#include "models/engine/scores/GameStore.h"
#include "models/engine/text/Wording.h"
#include "models/scores/ScoreText.h"
#include "models/support/TableModel.h"
#include "models/support/TaskQueue.h"

namespace playbench {

/// A table of a game's ten best scores, with columns for the rank, the results and the date.
/// The store is read and written in the background.
class BestScoresModel : public TableModel {
    Q_OBJECT

public:
    /// Returns the row of the score added last, or nullopt if it is not among the ten best.
    virtual std::optional<int> latestRow() const = 0;

    /// Returns every score of the game as CSV, not just the ten best, as of the last refresh().
    virtual std::string csv() const = 0;

    /// Deletes every stored score of the game, not just the ten best.
    virtual void clear() = 0;

    /// Reloads the scores from the store, to which another window may have added.
    virtual void refresh() = 0;

    /// Returns and clears the store's unseen error messages, or returns an empty string.
    QString takeNotice() { return m_store.takeNotice(); }

    /// Returns the queue for all of the page's uses of the store.
    TaskQueue& tasks() { return m_tasks; }

protected:
    /// `figureTitles` are the headings of the columns between the rank and the date.
    BestScoresModel(GameStore& store, const QStringList& figureTitles);

    GameStore& store() const { return m_store; }

private:
    GameStore& m_store;
    TaskQueue m_tasks;
};

/// The BestScoresModel for one score type: BalloonScore or MemoryScore.
template <typename Score>
class BestScoresOf final : public BestScoresModel {
public:
    using Filter = std::function<bool(const Score&)>;

    explicit BestScoresOf(GameStore& store) : BestScoresModel(store, figureTitlesOf(Score{})) {}

    ~BestScoresOf() override {
        blockSignals(true);
        tasks().waitUntilDone();
    }

    const std::vector<Score>& best() const { return m_best; }

    void add(const Score& score) {
        m_latest = score;
        m_all.push_back(score);
        rank(); // The page shows the new score's rank before it is written.
        reloadAfter([score](GameStore& store) { store.add(score); });
    }

    /// Ranks only the scores that `filter` accepts from now on, and clears latestRow().
    void setFilter(Filter filter) {
        m_filter = std::move(filter);
        forgetLatest();
    }

    /// Makes latestRow() return nullopt until the next score is added.
    void forgetLatest() {
        m_latest.reset();
        rank();
        refresh();
    }

    std::optional<int> latestRow() const override {
        const auto found = m_latest ? std::ranges::find(m_best, *m_latest) : m_best.end();
        if (found == m_best.end()) {
            return std::nullopt;
        }
        return static_cast<int>(found - m_best.begin());
    }

    std::string csv() const override { return scoresCsv(m_all); }

    void clear() override {
        reloadAfter([](GameStore& store) { store.clearScores<Score>(); });
    }

    void refresh() override {
        reloadAfter([](GameStore&) {});
    }

private:
    /// Makes a change to the store, and then reads the scores again.
    void reloadAfter(const std::function<void(GameStore&)>& change) {
        tasks().run([this, change, &store = store(), number = ++m_reloads](const JobControl&) {
            change(store);
            return [this, number, scores = store.template scores<Score>()] {
                if (number == m_reloads) { // An earlier reload may lack the latest score.
                    m_all = scores;
                    rank();
                }
            };
        });
    }

    void rank() {
        std::vector<Score> scores = m_all;
        std::erase_if(scores, std::not_fn(m_filter));
        beginResetModel();
        m_best = tenBest(std::move(scores));
        endResetModel();
    }

    std::size_t rows() const override { return m_best.size(); }

    QString text(std::size_t row, int column) const override {
        const Score& score = m_best[row];
        return (QStringList{countText(row + 1)} << figuresOf(score) << whenText(score.finished))
            .at(column);
    }

    Filter m_filter = [](const Score&) { return true; };
    std::vector<Score> m_all;
    std::vector<Score> m_best;
    std::optional<Score> m_latest;
    std::uint64_t m_reloads = 0;
};

} // namespace playbench
