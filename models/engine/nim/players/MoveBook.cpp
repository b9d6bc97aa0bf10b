#include "models/engine/nim/players/MoveBook.h"

#include "models/engine/files/Cache.h"
#include "rules/nim/Census.h"

#include <QDataStream>

namespace playbench {
namespace {

class BookPlayer : public MoveSource {
public:
    BookPlayer(const QList<Sticks>& moves, const PositionFactory& builder)
        : m_moves(moves), m_census(builder.sizes()) {}

    std::vector<Answer> answer(std::span<const Turn> turns, const JobControl& control) override {
        heartbeatOf(control)();
        std::vector<Answer> answers(turns.size());
        for (std::size_t i = 0; i < turns.size(); ++i) {
            answers[i].take = m_moves.at(static_cast<qsizetype>(m_census.numberOf(turns[i].tower)));
            if (answers[i].take == 0) {
                answers[i].fault = std::make_shared<const Fault>(
                    Fault{Ending::IllegalMove, turns[i].side, {}, {}, nullptr});
            }
        }
        return answers;
    }

private:
    QList<Sticks> m_moves;
    TowerCensus m_census;
};

QString bookKey(const Contestant& contestant, const PositionFactory& builder) {
    return "book-" + contentKey({contestant.identity(), QByteArray::number(builder.piles()),
                                 QByteArray::number(builder.maxSize())});
}

QByteArray packedMoves(const AuditResult& audit) {
    QByteArray bytes;
    QDataStream out(&bytes, QDataStream::WriteOnly);
    for (const std::vector<Sticks>& moves : *audit.moves) {
        out << QList<Sticks>(moves.begin(), moves.end());
    }
    return qCompress(bytes, 1);
}

} // namespace

MoveBook::MoveBook(PositionFactory builder, const QByteArray& packed)
    : m_builder(std::move(builder)) {
    QDataStream in(qUncompress(packed));
    in >> m_moves[0] >> m_moves[1];
}

std::optional<MoveBook> MoveBook::of(const Contestant& contestant, const PositionFactory& builder,
                                     const JobControl& control) {
    const auto towers = countTowers(builder.sizes(), mostBookedTowers);
    if (!towers || (contestant.builtIn() && rollsDice(*contestant.builtIn()))) {
        return std::nullopt;
    }
    if (const auto kept = cachedValue(bookKey(contestant, builder))) {
        if (MoveBook book(builder, *kept); std::cmp_equal(book.m_moves[1].size(), *towers)) {
            return book;
        }
    }
    const auto audit = auditOnThisThread(Examiner(contestant), builder, AskTwiceUpTo::ForPlay,
                                         std::chrono::minutes(1), control);
    if (!audit || !audit->isExact()) {
        return std::nullopt;
    }
    keep(contestant, builder, *audit);
    return MoveBook(builder, packedMoves(*audit));
}

void MoveBook::keep(const Contestant& contestant, const PositionFactory& builder,
                    const AuditResult& audit) {
    // Do not cache an audit with a timeout in it, which a busy machine may have caused.
    if (!contestant.identity().isEmpty() && audit.isExact() &&
        audit.forfeits.count(Ending::Deadline) == 0) {
        cacheValue(bookKey(contestant, builder), packedMoves(audit));
    }
}

std::unique_ptr<MoveSource> MoveBook::moveSource(Side side) const {
    return std::make_unique<BookPlayer>(m_moves.at(indexOf(side)), m_builder);
}

} // namespace playbench
