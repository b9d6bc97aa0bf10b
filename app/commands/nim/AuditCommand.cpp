#include "app/commands/CommandList.h"
#include "app/commands/Console.h"
#include "app/commands/Waiting.h"
#include "app/commands/nim/NimOptions.h"
#include "models/engine/nim/analyse/AuditText.h"
#include "models/engine/text/Wording.h"

#include <QJsonArray>

namespace playbench {
namespace {

class AuditCommand : public Command {
public:
    AuditCommand() { m_settings.player.clear(); }

    About about() const override {
        return {"audit",
                "Ask a player about every position, to find its mistakes and its exact win rate",
                "playbench audit take-all --piles 5 --max-size 9"};
    }

    std::vector<Option> options() override {
        return {
            textOption("PLAYER", "", playerForms, m_settings.player),
            gameOption(m_settings.programs.game),
            pilesOption(m_settings.piles),
            maxSizeOption(m_settings.maxSize),
            {"--sample", Option::Kind::Value, "N",
             "Ask about N random positions, when there are too many to ask about all",
             [this](const QString& text) { m_settings.sample = parseNumber(sampleRange, text); }},
            seedOption(m_settings.seed),
            threadsOption("Threads to ask on", m_settings.threads),
            moveTimeOption(m_settings.programs),
            noSandboxOption(m_settings.programs.confinement),
            jdkOption(),
            jsonOption(m_output.json)};
    }

    void run() override {
        if (m_settings.player.isEmpty()) {
            throw InputError("Name the player to audit, as in 'playbench audit player.py'.");
        }
        const auto job = startAudit(m_settings);
        await(*job, "positions");
        const AuditResult result = job->snapshot();

        QStringList text{
            "On " + towersText(m_settings.piles, m_settings.maxSize, *m_settings.programs.game) +
                (result.isExact() ? ":" : ", seed " + QString::number(m_settings.seed) + ":"),
            auditHeadline(result) + '.'};
        if (const auto lead = mainProblemOf(result); lead && lead->winning == 0) {
            text << lead->title + ". " + lead->text;
        }
        text << auditFindings(result);
        if (result.blunders.smallest) {
            text << "" << "The smallest blunder:" << blunderText(*result.blunders.smallest) << ""
                 << "Blunders by kind:";
        }
        for (const auto& [kind, found] : result.blundersByKind) {
            text << QString("  %1: %2, such as %3.")
                        .arg(blunderKindText(kind), countText(found.count, result.game->noun),
                             qString(abridged(found.smallest->tower.view())));
        }
        if (const QStringList forfeits = result.forfeits.report(1); !forfeits.isEmpty()) {
            text << "" << forfeits;
        }
        m_output.deliver(text, json(result));
    }

private:
    static QJsonValue json(const Findings& findings, const QString& one, const QString& other) {
        if (!findings.smallest) {
            return {};
        }
        const Finding& found = *findings.smallest;
        return QJsonObject{
            {"tower", qString(found.tower.toString())}, {one, found.one}, {other, found.other}};
    }

    QJsonObject json(const AuditResult& result) const {
        const auto rates =
            result.forfeits.behaviour.givenUp ? decltype(result.winRates){} : result.winRates;
        return result.forfeits.addTo(
            {{"name", result.name},
             {"game", qString(m_settings.programs.game->name)},
             {"piles", jsonCount(m_settings.piles)},
             {"max_size", jsonCount(m_settings.maxSize)},
             {"seed", jsonCount(m_settings.seed)},
             {"sampled", result.sampled},
             {"towers", jsonCount(result.towers)},
             {"blunders", jsonCount(result.blunders.count)},
             {"illegal", jsonCount(result.illegal.count)},
             {"smallest_blunder", json(result.blunders, "took", "should_take")},
             {"side_differences", jsonCount(result.sideDifferences.count)},
             {"smallest_side_difference", json(result.sideDifferences, "left", "right")},
             {"inconsistencies", jsonCount(result.inconsistencies.count)},
             {"smallest_inconsistency", json(result.inconsistencies, "first", "second")},
             {"win_rate", rates[0]},
             {"win_rate_as_right", result.sampled ? QJsonValue() : rates[1]},
             {"exact", result.isExact()},
             {"banned", QJsonArray::fromStringList(result.bans)},
             {"points", result.points() ? QJsonValue(*result.points()) : QJsonValue()}});
    }

    AuditSettings m_settings;
    Output m_output;
};

} // namespace

std::unique_ptr<Command> makeAuditCommand() {
    return std::make_unique<AuditCommand>();
}

} // namespace playbench
