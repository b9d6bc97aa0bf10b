#include "models/nim/AnalysisModel.h"

#include "models/engine/text/Wording.h"

namespace playbench {

AnalysisModel::AnalysisModel(QObject* parent) : QObject(parent) {
    connect(&m_auditJob, &JobWatcher::polled, this, &AnalysisModel::pollAudit);
    connect(&m_gridJob, &JobWatcher::polled, this, &AnalysisModel::pollGrid);
}

std::optional<std::uint64_t> AnalysisModel::sampleFor(std::uint64_t piles, std::uint64_t maxSize) {
    constexpr std::uint64_t sample = 50'000;
    return canAuditAll(piles, maxSize) ? std::nullopt : std::optional(sample);
}

bool AnalysisModel::isFlawless() const {
    return m_result && !m_result->blunders.smallest && m_result->illegal.count == 0 &&
           !m_result->forfeits.behaviour.givenUp;
}

QString AnalysisModel::problems() const {
    const QStringList forfeits =
        m_result ? m_result->forfeits.report(Forfeits::keptPerReason) : QStringList();
    return (QStringList{m_failure} + forfeits).join('\n').trimmed();
}

double AnalysisModel::progress() const {
    const auto share = [](const auto& job) {
        return static_cast<double>(job->done()) / static_cast<double>(job->items());
    };
    if (m_state == State::Auditing) {
        return share(m_auditJob) / 2;
    }
    return m_state == State::Mapping    ? (1 + share(m_gridJob)) / 2
           : m_state == State::Finished ? 1
                                        : 0;
}

void AnalysisModel::start(const AuditSettings& settings) {
    auto job = startAudit(settings);
    adopt(settings);
    m_auditJob.reset(std::move(job));
    setState(State::Auditing);
}

void AnalysisModel::prepare(const AuditSettings& settings) {
    if (!settings.sample && PlayerSpec(settings.player).builtIn) {
        start(settings);
    } else {
        adopt(settings);
    }
}

void AnalysisModel::adopt(const AuditSettings& settings) {
    if (std::tie(settings.player, settings.piles, settings.maxSize) !=
        std::tie(m_settings.player, m_settings.piles, m_settings.maxSize)) {
        m_attempts.clear();
    }
    m_settings = settings;
    clear();
}

void AnalysisModel::addAttempt(double rate) {
    const bool newTier =
        !m_attempts.empty() && pointsFor(rate) > pointsFor(std::ranges::max(m_attempts));
    if (m_attempts.empty() || m_attempts.back() != rate) {
        m_attempts.push_back(rate);
    }
    if (newTier) {
        emit tierReached(pointsFor(rate));
    }
}

void AnalysisModel::clear() {
    m_auditJob.reset();
    m_gridJob.reset();
    m_result.reset();
    m_failure.clear();
    m_grid.setGrid({});
    setState(State::Ready);
}

void AnalysisModel::stop() {
    if (m_state == State::Auditing) {
        clear();
    } else if (m_state == State::Mapping) {
        m_gridJob.reset();
        setState(State::Finished);
    }
}

void AnalysisModel::pollAudit() {
    if (!m_auditJob.hasEnded()) {
        emit progressed();
        return;
    }
    try {
        if (m_auditJob->failure()) {
            std::rethrow_exception(m_auditJob->failure());
        }
        m_result = m_auditJob->snapshot();
        // A player that was given up would only be waited for all over again.
        if (m_result->forfeits.behaviour.givenUp) {
            return setState(State::Finished);
        }
        addAttempt(m_result->winRates[0]);
        m_gridJob.reset(startRateGrid(m_settings.player, m_settings.programs, m_settings.seed));
        setState(State::Mapping);
    } catch (const std::exception&) {
        m_failure = messageOf(std::current_exception());
        setState(State::Failed);
    }
}

void AnalysisModel::pollGrid() {
    m_grid.setGrid(m_gridJob->snapshot());
    if (m_gridJob.hasEnded()) {
        m_failure = m_gridJob->failure() ? messageOf(m_gridJob->failure()) : QString();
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
