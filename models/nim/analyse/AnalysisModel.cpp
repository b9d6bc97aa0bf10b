#include "models/nim/analyse/AnalysisModel.h"

#include "models/engine/files/Cache.h"
#include "models/engine/nim/analyse/AuditText.h"
#include "models/engine/text/Wording.h"
#include "models/support/SettingsStore.h"

namespace playbench {
namespace {

QString attemptsKey(const AuditSettings& settings) {
    const NimRules& rules = *settings.programs.game;
    const QByteArray game = rules.isTower() ? QByteArray() : ' ' + qString(rules.name).toUtf8();
    return "analyse/attempts/" +
           contentKey({settings.player.toUtf8() + game,
                       QByteArray::number(static_cast<qulonglong>(settings.piles)),
                       QByteArray::number(static_cast<qulonglong>(settings.maxSize))})
               .left(16);
}

} // namespace

std::optional<std::uint64_t> AnalysisModel::sampleFor(std::uint64_t piles, std::uint64_t maxSize) {
    constexpr std::uint64_t sample = 50'000;
    return canAuditAll(piles, maxSize) ? std::nullopt : std::optional(sample);
}

bool AnalysisModel::isFlawless() const {
    return m_result && !m_result->blunders.smallest && m_result->illegal.count == 0 &&
           m_result->bans.isEmpty() && !m_result->forfeits.behaviour.givenUp;
}

QString AnalysisModel::problems() const {
    const QStringList forfeits =
        m_result ? m_result->forfeits.report(Forfeits::keptPerReason) : QStringList();
    return (QStringList{m_failure} + forfeits).join('\n').trimmed();
}

double AnalysisModel::progress() const {
    const Runner* job = m_tasks.job();
    const double share =
        job != nullptr ? static_cast<double>(job->done()) / static_cast<double>(job->items()) : 1;
    if (m_state == State::Auditing) {
        return share / 2;
    }
    if (m_state == State::Mapping) {
        return (1 + share) / 2;
    }
    return m_state == State::Finished ? 1 : 0;
}

void AnalysisModel::start(const AuditSettings& settings) {
    auto job = startAudit(settings);
    setSettings(settings);
    m_tasks.follow(std::move(job), std::bind_front(&AnalysisModel::pollAudit, this));
    setState(State::Auditing);
}

void AnalysisModel::prepare(const AuditSettings& settings) {
    if (!settings.sample && PlayerSpec(settings.player).builtIn) {
        start(settings);
    } else {
        setSettings(settings);
    }
}

void AnalysisModel::setSettings(const AuditSettings& settings) {
    if (attemptsKey(settings) != attemptsKey(m_settings)) {
        m_attempts.clear();
        for (const QString& text :
             SettingsStore::value(attemptsKey(settings)).toString().split(' ')) {
            if (const double rate = text.toDouble(); (rate > 0 && rate <= 1) || text == "0") {
                m_attempts.push_back(rate);
            }
        }
    }
    m_settings = settings;
    clear();
}

void AnalysisModel::addAttempt(double rate) {
    const bool newTier = m_result->points() && !m_attempts.empty() &&
                         pointsFor(rate) > pointsFor(std::ranges::max(m_attempts));
    if (m_attempts.empty() || m_attempts.back() != rate) {
        m_attempts.push_back(rate);
    }
    if (!PlayerSpec(m_settings.player).builtIn) {
        constexpr std::size_t mostKept = 20;
        QStringList texts;
        for (const double kept :
             std::span(m_attempts).last(std::min(m_attempts.size(), mostKept))) {
            texts << QString::number(kept, 'g', 17);
        }
        SettingsStore::setValue(attemptsKey(m_settings), texts.join(' '));
    }
    if (newTier) {
        emit tierReached(pointsFor(rate));
    }
}

const Finding* AnalysisModel::selectedBlunder() const {
    return m_blunderKinds.current() < 0
               ? nullptr
               : &m_smallestByKind.at(static_cast<std::size_t>(m_blunderKinds.current()));
}

void AnalysisModel::listBlunderKinds() {
    std::multimap<std::uint64_t, BlunderKind, std::greater<>> byCount;
    if (m_result) {
        for (const auto& [kind, found] : m_result->blundersByKind) {
            byCount.emplace(found.count, kind);
        }
    }
    QList<ResultListModel::Row> rows;
    m_smallestByKind.clear();
    for (const auto& [count, kind] : byCount) {
        rows.append(
            {blunderKindText(kind), countText(count, "tower"), ResultListModel::Mark::Wrong});
        m_smallestByKind.push_back(*m_result->blundersByKind.at(kind).smallest);
    }
    m_blunderKinds.setRows(rows, 0);
}

void AnalysisModel::clear() {
    m_tasks.stop();
    m_result.reset();
    listBlunderKinds();
    m_failure.clear();
    m_grid.setGrid({{}, m_settings.programs.game});
    setState(State::Ready);
}

void AnalysisModel::stop() {
    if (m_state == State::Auditing) {
        clear();
    } else if (m_state == State::Mapping) {
        m_tasks.stop();
        setState(State::Finished);
    }
}

void AnalysisModel::pollAudit(const Job<AuditResult>& job, bool hasEnded) {
    if (!hasEnded) {
        emit progressed();
        return;
    }
    try {
        if (job.failure()) {
            std::rethrow_exception(job.failure());
        }
        m_result = job.snapshot();
        listBlunderKinds();
        // Skip the heat map for a player that was given up on or never moved, since it would only
        // be waited for again.
        if (m_result->forfeits.behaviour.givenUp ||
            (m_result->towers > 0 && m_result->illegal.count == m_result->towers)) {
            setState(State::Finished);
            return;
        }
        if (m_result->bans.isEmpty()) {
            addAttempt(m_result->winRates[0]);
        }
        m_tasks.follow(startRateGrid(m_settings.player, m_settings.programs, m_settings.seed),
                       std::bind_front(&AnalysisModel::pollGrid, this));
        setState(State::Mapping);
    } catch (const std::exception&) {
        m_failure = messageOf(std::current_exception());
        setState(State::Failed);
    }
}

void AnalysisModel::pollGrid(const Job<RateGrid>& job, bool hasEnded) {
    m_grid.setGrid(job.snapshot());
    if (hasEnded) {
        m_failure = job.failure() ? messageOf(job.failure()) : QString();
        setState(State::Finished);
    }
    emit progressed();
}

void AnalysisModel::setState(State state) {
    m_state = state;
    emit stateChanged();
    emit progressed();
}

} // namespace playbench
