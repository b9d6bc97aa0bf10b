#include "models/engine/code/stages/TownOnStudentCode.h"

#include "models/engine/text/Wording.h"

#include <QJsonArray>
#include <QObject>

#include <cmath>

namespace playbench {
namespace {

constexpr std::size_t largestBatch = 256;
constexpr std::size_t mostPrintsKept = 2000;

QString outcomeText(bool swapped) {
    return swapped ? QObject::tr("a swap") : QObject::tr("no swap");
}

/// Swapping two identical baskets changes nothing, so the code may or may not do it.
bool holdAlike(const Encounter& encounter) {
    return encounter.first.held == encounter.second.held;
}

/// Returns an encounter as one tab-separated line, in the format that TownStage.java reads.
QString lineFor(const Town& town, const Encounter& encounter) {
    const auto words = [&](Resident who, const Encounter::Party& party) {
        return QStringList{qString(town.nameOf(who)).simplified(),
                           qString(town.basket(party.held).toString()),
                           who.isKid() ? qString(toText(party.verdict)) : QString()};
    };
    QString notAllowed;
    if (!encounter.coinDecided() && !holdAlike(encounter)) {
        notAllowed = encounter.swapped() ? "stay" : "swap";
    }
    return (QStringList{notAllowed} + words(encounter.guest(), encounter.first) +
            words(encounter.host(), encounter.second))
        .join('\t');
}

CoinTally::Case coinCaseOf(const Encounter& encounter) {
    if (encounter.isVisit()) {
        return CoinTally::House;
    }
    return encounter.first.verdict == encounter.second.verdict ? CoinTally::BothUndecided
                                                               : CoinTally::OneUndecided;
}

StageSession::Method functionOf(const Encounter& encounter) {
    return {"Baskets", encounter.isVisit() ? "visitHouse" : "meetFriend"};
}

} // namespace

bool CoinTally::Count::isUnfair() const {
    const auto count = static_cast<double>(tossed);
    return std::abs(static_cast<double>(swapped) - count / 2) >
           2.7 * std::sqrt(count); // Hoeffding's bound
}

QString CoinTally::Count::text() const {
    if (tossed == 0) {
        return QObject::tr("none yet");
    }
    QString counts =
        QObject::tr("swapped %1 of %2").arg(countText(swapped), countText(tossed, "time"));
    if (!isUnfair()) {
        return counts;
    }
    const double share = static_cast<double>(swapped) / static_cast<double>(tossed);
    const long odds = share == 0 || share == 1 ? 0 : std::lround(1 / std::min(share, 1 - share));
    QString frequency;
    if (odds == 0) {
        frequency = swapped == 0 ? QObject::tr("never") : QObject::tr("always");
    } else if (odds == 2) {
        frequency = percentText(share, 0);
    } else {
        frequency = QObject::tr("about %1 in %2").arg(share < 0.5 ? 1 : odds - 1).arg(odds);
    }
    return QObject::tr("%1, which is %2").arg(counts, frequency);
}

QString CoinTally::titleOf(Case which) {
    if (which == House) {
        return QObject::tr("Undecided at a house");
    }
    return which == OneUndecided ? QObject::tr("One friend undecided")
                                 : QObject::tr("Both friends undecided");
}

TownOnStudentCode::TownOnStudentCode(const Simulation& start, std::shared_ptr<StageSession> session)
    : m_session(std::move(session)), m_perRound(start.encountersPerRound()),
      m_schedule(start.verdicts(), start.seed()), m_holdings(start.holdings()) {}

TownMoment TownOnStudentCode::decideUpTo(TownMoment end, const JobControl& control) {
    const std::scoped_lock guard(m_mutex);
    decideBefore(numberOf(end), control);
    return m_difference ? std::min(end, m_difference->moment) : end;
}

Coin TownOnStudentCode::coinAt(TownMoment moment) {
    const std::scoped_lock guard(m_mutex);
    const std::uint64_t number = numberOf(moment);
    if (m_jobControl != nullptr) {
        decideBefore(number + 1, *m_jobControl);
    }
    if (number < m_swapCoins.size()) {
        return m_swapCoins[number] ? Coin::Swap : Coin::Keep;
    }
    if (m_difference) {
        throw TownDiffers();
    }
    throw Stopped();
}

void TownOnStudentCode::JobScope::setJobControl(const JobControl* control) {
    if (m_code != nullptr) {
        const std::scoped_lock guard(m_code->m_mutex);
        m_code->m_jobControl = control;
    }
}

CoinTally TownOnStudentCode::tally() const {
    const std::scoped_lock guard(m_mutex);
    return m_tally;
}

std::optional<TownDifference> TownOnStudentCode::difference() const {
    const std::scoped_lock guard(m_mutex);
    return m_difference;
}

std::optional<CheckedCall> TownOnStudentCode::unfairCoin() const {
    const CoinTally coins = tally();
    for (const CoinTally::Case which :
         {CoinTally::House, CoinTally::OneUndecided, CoinTally::BothUndecided}) {
        if (const CoinTally::Count& count = coins.counts.at(which); count.isUnfair()) {
            const QString function = which == CoinTally::House ? "visitHouse" : "meetFriend";
            return m_session->withMethodLocation(
                {"Baskets", function},
                {.call = function + ", " + CoinTally::titleOf(which).toLower(),
                 .expected = QObject::tr("swaps 1 in 2"),
                 .reason = QObject::tr("One fair coin decides, and it is tossed anew each time."),
                 .actual = count.text(),
                 .isWrong = true});
        }
    }
    return std::nullopt;
}

CheckedCall TownOnStudentCode::callBefore(TownMoment moment, const Encounter& encounter) const {
    const std::scoped_lock guard(m_mutex);
    CheckedCall call = m_session->withMethodLocation(functionOf(encounter), callByRules(encounter));
    call.expected = outcomeText(encounter.swapped());
    call.actual = call.expected;
    if (const auto printed = m_printed.find(numberOf(moment) - 1); printed != m_printed.end()) {
        call.printed = printed->second;
    }
    return call;
}

void TownOnStudentCode::decideBefore(std::uint64_t number, const JobControl& control) {
    while (m_swapCoins.size() < number && !m_difference) {
        if (m_batch.empty()) {
            planBatch();
        }
        decideBatch(control);
    }
}

/// Fills m_batch with the next encounters. An encounter without a coin has one allowed result, so
/// later ones can assume it. The batch ends before the first encounter whose baskets depend on a
/// coin that has not been tossed.
void TownOnStudentCode::planBatch() {
    if (m_upcoming.empty()) {
        m_schedule.finishRound(
            [this](const Encounter& encounter) { m_upcoming.push_back(encounter); });
    }
    const auto verdictOf = [this](std::uint32_t kid, BasketId offered, BasketId held) {
        return m_schedule.verdicts()->of(m_schedule.town().kidPreferences()[kid], offered, held);
    };
    std::vector<Resident> awaitingCoin;
    for (; !m_upcoming.empty() && m_batch.size() < largestBatch; m_upcoming.pop_front()) {
        Encounter next = m_upcoming.front();
        if (std::ranges::count(awaitingCoin, next.guest()) +
                std::ranges::count(awaitingCoin, next.host()) >
            0) {
            break;
        }
        next.first.held = m_holdings.of(next.guest());
        next.second.held = m_holdings.of(next.host());
        next.first.verdict = verdictOf(next.first.index, next.second.held, next.first.held);
        next.second.verdict = next.isVisit()
                                  ? houseVerdict
                                  : verdictOf(next.second.index, next.first.held, next.second.held);
        if (next.coinDecided()) {
            awaitingCoin.insert(awaitingCoin.end(), {next.guest(), next.host()});
        } else if (next.swapped()) {
            std::swap(m_holdings.of(next.guest()), m_holdings.of(next.host()));
        }
        m_batch.push_back(next);
    }
}

void TownOnStudentCode::decideBatch(const JobControl& control) {
    QStringList lines;
    for (const Encounter& encounter : m_batch) {
        lines << lineFor(m_schedule.town(), encounter);
    }
    const JavaReply reply =
        m_session->call("baskets.checks.TownStage", "play", {lines.join('\n')}, control);
    const QJsonArray outcomes = reply.progress.toArray();
    for (qsizetype place = 0; place < std::min(outcomes.size(), lines.size()); ++place) {
        const QString outcome = outcomes[place][0].toString();
        const QString printed = printable(outcomes[place][1].toString());
        if (lines[place].startsWith(outcome + '\t')) {
            return noteDifference({.ending = JavaReply::Ending::Returned,
                                   .value = outcomeText(outcome == "swap"),
                                   .printed = printed});
        }
        record(m_batch.front(), outcome, printed);
        m_batch.pop_front();
    }
    if (!m_batch.empty() && (!reply.returned() || outcomes.isEmpty())) {
        noteDifference(reply);
    }
}

void TownOnStudentCode::record(const Encounter& encounter, const QString& outcome,
                               const QString& printed) {
    const bool swapped = outcome == "swap";
    if (encounter.coinDecided() && outcome != "unknown" && !holdAlike(encounter)) {
        CoinTally::Count& count = m_tally.counts.at(coinCaseOf(encounter));
        ++count.tossed;
        count.swapped += swapped ? 1 : 0;
    }
    if (encounter.coinDecided() && swapped) {
        std::swap(m_holdings.of(encounter.guest()), m_holdings.of(encounter.host()));
    }
    if (!printed.isEmpty()) {
        m_printed[m_swapCoins.size()] = printed;
    }
    if (m_printed.size() > mostPrintsKept) {
        m_printed.erase(m_printed.begin());
    }
    m_swapCoins.push_back(swapped);
}

void TownOnStudentCode::noteDifference(const JavaReply& reply) {
    const Encounter& encounter = m_batch.front();
    CheckedCall call = m_session->compare(callByRules(encounter), reply, functionOf(encounter));
    call.isWrong = true;
    m_difference = {
        {m_swapCoins.size() / m_perRound, m_swapCoins.size() % m_perRound}, encounter, call};
}

CheckedCall TownOnStudentCode::callByRules(const Encounter& encounter) const {
    const Town& town = m_schedule.town();
    const auto basketOf = [&](const Encounter::Party& party) {
        return qString(town.basket(party.held).describe());
    };
    const auto nameOf = [&](Resident who) { return printable(town.nameOf(who)); };
    const auto rating = [&](Resident who, const Encounter::Party& own,
                            const Encounter::Party& other) {
        return QObject::tr("%1 holds %2, and rates %3 %4.")
            .arg(nameOf(who), basketOf(own), basketOf(other), qString(toText(own.verdict)));
    };
    QStringList reasons{rating(encounter.guest(), encounter.first, encounter.second)};
    if (!encounter.isVisit()) {
        reasons << rating(encounter.host(), encounter.second, encounter.first);
    }
    if (encounter.coinDecided()) {
        reasons << QObject::tr("So a coin decides.");
    }
    return {QString("%1(%2, %3)")
                .arg(functionOf(encounter).name, nameOf(encounter.guest()),
                     encounter.isVisit() ? basketOf(encounter.second) : nameOf(encounter.host())),
            encounter.coinDecided() ? QObject::tr("a swap or none")
                                    : outcomeText(encounter.swapped()),
            reasons.join(' ')};
}

} // namespace playbench
