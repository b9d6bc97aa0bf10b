#pragma once

#include "models/engine/scores/GameStore.h"
#include "models/engine/text/Wording.h"
#include "models/scores/ScoreText.h"
#include "models/support/TableModel.h"

namespace playbench {

/// The ten best scores of a game: a rank, the game's own figures, and when.
class BestScoresModel : public TableModel {
    Q_OBJECT

public:
    /// Where the last score added stands, if it is among the ten.
    virtual std::optional<int> latestRow() const = 0;

    /// These two cover every score of the game, and not just the ten.
    virtual std::string csv() const = 0;
    virtual void clear() = 0;

    /// Reads the store again, which another window may have added to.
    virtual void refresh() = 0;

    /// Any trouble with the store that the user has not been told of.
    QString takeNotice() { return m_store.takeNotice(); }

protected:
    BestScoresModel(GameStore& store, const QStringList& figureTitles);

    GameStore& store() const { return m_store; }

private:
    GameStore& m_store;
};

/// The same, for one kind of score.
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

    /// From now on, ranks only the scores that `competes` accepts. None of them is the latest.
    void rankOnly(Filter competes) {
        m_competes = std::move(competes);
        forgetLatest();
    }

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

    std::string csv() const override { return scoresCsv(store().scores<Score>()); }

    void clear() override {
        store().clearScores<Score>();
        refresh();
    }

    void refresh() override {
        std::vector<Score> scores = store().scores<Score>();
        std::erase_if(scores, std::not_fn(m_competes));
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

    Filter m_competes = [](const Score&) { return true; };
    std::vector<Score> m_best;
    std::optional<Score> m_latest;
};

} // namespace playbench
