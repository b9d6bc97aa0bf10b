#pragma once

#include "models/engine/scores/GameStore.h"
#include "models/engine/text/Wording.h"
#include "models/scores/ScoreText.h"
#include "models/support/TableModel.h"

namespace playbench {

/// A table of a game's ten best scores, with columns for the rank, the results and the date.
class BestScoresModel : public TableModel {
    Q_OBJECT

public:
    /// Returns the row of the score added last, or nullopt if it is not among the ten best.
    virtual std::optional<int> latestRow() const = 0;

    /// Returns every stored score of the game as CSV, not just the ten best.
    virtual std::string csv() const = 0;

    /// Deletes every stored score of the game, not just the ten best.
    virtual void clear() = 0;

    /// Reloads the scores from the store, to which another window may have added.
    virtual void refresh() = 0;

    /// Returns and clears the store's unseen error messages, or returns an empty string.
    QString takeNotice() { return m_store.takeNotice(); }

protected:
    /// `figureTitles` are the headings of the columns between the rank and the date.
    BestScoresModel(GameStore& store, const QStringList& figureTitles);

    GameStore& store() const { return m_store; }

private:
    GameStore& m_store;
};

/// The BestScoresModel for one score type: BalloonScore or MemoryScore.
template <typename Score>
class BestScoresOf final : public BestScoresModel {
public:
    using Filter = std::function<bool(const Score&)>;

    explicit BestScoresOf(GameStore& store) : BestScoresModel(store, figureTitlesOf(Score{})) {}

    const std::vector<Score>& best() const { return m_best; }

    void add(const Score& score) {
        m_latest = score;
        store().add(score);
        refresh();
    }

    /// Ranks only the scores that `filter` accepts from now on, and clears latestRow().
    void setFilter(Filter filter) {
        m_filter = std::move(filter);
        forgetLatest();
    }

    /// Makes latestRow() return nullopt until the next score is added.
    void forgetLatest() {
        m_latest.reset();
        refresh();
    }

    std::optional<int> latestRow() const override {
        const auto found = m_latest ? std::ranges::find(m_best, *m_latest) : m_best.end();
        if (found == m_best.end()) {
            return std::nullopt;
        }
        return static_cast<int>(found - m_best.begin());
    }

    std::string csv() const override { return scoresCsv(store().template scores<Score>()); }

    void clear() override {
        store().template clearScores<Score>();
        refresh();
    }

    void refresh() override {
        std::vector<Score> scores = store().template scores<Score>();
        std::erase_if(scores, std::not_fn(m_filter));
        beginResetModel();
        m_best = tenBest(std::move(scores));
        endResetModel();
    }

private:
    std::size_t rows() const override { return m_best.size(); }

    QString text(std::size_t row, int column) const override {
        const Score& score = m_best[row];
        return (QStringList{countText(row + 1)} << figuresOf(score) << whenText(score.finished))
            .at(column);
    }

    Filter m_filter = [](const Score&) { return true; };
    std::vector<Score> m_best;
    std::optional<Score> m_latest;
};

} // namespace playbench
