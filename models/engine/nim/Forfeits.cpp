#include "models/engine/nim/Forfeits.h"

#include "models/engine/text/Wording.h"

#include <QJsonArray>

#include <numeric>

namespace playbench {
namespace {

constexpr std::array forfeitReasons{Ending::IllegalMove, Ending::Exception, Ending::Crash,
                                    Ending::Deadline,    Ending::BadOutput, Ending::GivenUp};

QString reasonKey(Ending reason) {
    return qString(toText(reason)).replace(' ', '_');
}

QStringList caseText(const Forfeits::Case& evidence, std::uint64_t firstGame) {
    constexpr qsizetype tailLines = 6;
    const Fault& fault = *evidence.fault;
    const QString reason = qString(toText(fault.reason));
    QStringList lines{
        "",
        evidence.game
            ? QObject::tr("Game %1: %2").arg(countText(firstGame + *evidence.game), reason)
            : QObject::tr("As %1: %2").arg(sideText(fault.side), reason),
        QString("  %1:  %2")
            .arg(qString(fault.game->noun), qString(abridged(parseTower(fault.tower).view(), 40))),
        QObject::tr("  answer: %1").arg(printable(fault.answer))};
    const QStringList tail = printable(*fault.errorTail).split('\n', Qt::SkipEmptyParts);
    for (const QString& line : tail.last(std::min(tail.size(), tailLines))) {
        lines << "  stderr: " + line.right(200);
    }
    return lines;
}

} // namespace

void Forfeits::add(std::shared_ptr<const Fault> fault, std::optional<std::uint64_t> game) {
    ++m_counts.at(static_cast<std::size_t>(fault->reason));
    keep({std::move(fault), game});
}

void Forfeits::append(const Forfeits& later) {
    std::ranges::transform(m_counts, later.m_counts, m_counts.begin(), std::plus());
    for (const Case& evidence : later.m_cases) {
        keep(evidence);
    }
}

void Forfeits::keep(const Case& evidence) {
    // A player that was given up was not asked for a move, so there is no example to keep.
    const Ending reason = evidence.fault->reason;
    if (reason != Ending::GivenUp &&
        m_kept.at(static_cast<std::size_t>(reason))++ < keptPerReason) {
        m_cases.push_back(evidence);
    }
}

std::uint64_t Forfeits::total() const {
    return std::accumulate(m_counts.begin(), m_counts.end(), std::uint64_t{0});
}

QString Forfeits::countsText() const {
    QStringList parts;
    for (const Ending reason : forfeitReasons) {
        if (count(reason) > 0) {
            parts << QObject::tr("%1: %2").arg(qString(toText(reason)), countText(count(reason)));
        }
    }
    return parts.join(", ");
}

QStringList Forfeits::notes() const {
    QStringList sentences;
    for (const std::string& note : behaviour.notes()) {
        sentences << printable(note).trimmed();
    }
    if (std::ranges::any_of(m_cases, [](const Case& c) {
            return c.fault->answer.find("NoSuchElementException") != std::string::npos;
        })) {
        sentences << QObject::tr(
            "The course's own referee plays a random move after a NoSuchElementException, which "
            "hides the bug. Here it forfeits the game, so this win rate is the lower one.");
    }
    return sentences;
}

QStringList Forfeits::report(std::size_t casesPerReason, std::uint64_t firstGame) const {
    QStringList lines = notes();
    if (total() > 0) {
        lines.prepend(QObject::tr("Forfeits by reason: %1.").arg(countsText()));
    }
    std::array<std::size_t, endingCount> shown{};
    for (const Case& evidence : m_cases) {
        if (shown.at(static_cast<std::size_t>(evidence.fault->reason))++ < casesPerReason) {
            lines << caseText(evidence, firstGame);
        }
    }
    return lines;
}

QJsonObject Forfeits::addTo(QJsonObject object) const {
    QJsonObject reasons;
    for (const Ending reason : forfeitReasons) {
        reasons[reasonKey(reason)] = static_cast<qint64>(count(reason));
    }
    QJsonArray evidence;
    for (const auto& [fault, game] : m_cases) {
        evidence << QJsonObject{
            {"reason", reasonKey(fault->reason)},
            {"game", game ? QJsonValue(static_cast<qint64>(*game)) : QJsonValue()},
            {"side", static_cast<int>(fault->side)},
            {"tower", qString(fault->tower)},
            {"answer", qString(fault->answer)},
            {"stderr", qString(*fault->errorTail)}};
    }
    object["forfeit_reasons"] = reasons;
    object["evidence"] = evidence;
    object["restarts"] = behaviour.restarts;
    object["given_up"] = behaviour.givenUp;
    object["notes"] = QJsonArray::fromStringList(notes());
    return object;
}

} // namespace playbench
