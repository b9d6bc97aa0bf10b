#include "models/engine/nim/players/Contestant.h"

#include "models/engine/files/Cache.h"
#include "models/engine/nim/players/OutsidePlayer.h"
#include "models/engine/nim/players/PlayerBuild.h"
#include "models/engine/text/Wording.h"

namespace playbench {
namespace {

class BuiltInMoveSource : public MoveSource {
public:
    explicit BuiltInMoveSource(BuiltInPlayer player) : m_player(player) {}

    std::vector<Answer> answer(std::span<const Turn> turns, const JobControl& control) override {
        heartbeatOf(control)();
        std::vector<Answer> answers;
        answers.reserve(turns.size());
        for (const Turn& turn : turns) {
            answers.push_back({getMove(m_player, turn)});
        }
        return answers;
    }

private:
    BuiltInPlayer m_player;
};

} // namespace

Contestant::Contestant(const PlayerSpec& spec, const PlayerOptions& rules,
                       const JobControl& control)
    : m_name(spec.name), m_builtIn(spec.builtIn), m_moveTime(rules.moveTime) {
    switch (spec.kind) {
    case PlayerSpec::Kind::BuiltIn:
        break;
    case PlayerSpec::Kind::Python:
        m_program = preparePython(spec.path, control);
        break;
    case PlayerSpec::Kind::Cpp:
        m_program = prepareCpp(spec.path, control);
        break;
    case PlayerSpec::Kind::Java:
    case PlayerSpec::Kind::Submission: {
        const JavaBuild build = prepareJava(spec, kitFor(*rules.game), rules, control);
        build.requireAllCompiled();
        useJava(build);
        loadJavaName(control);
        break;
    }
    case PlayerSpec::Kind::Executable:
        m_program = Launch{spec.path};
        break;
    case PlayerSpec::Kind::Command:
        m_program = Launch{spec.command.front(), spec.command.mid(1)};
        break;
    }
    if (auto* launch = std::get_if<Launch>(&m_program)) {
        launch->environment["PLAYBENCH_GAME"] = qString(rules.game->name);
    }
}

Contestant::Contestant(const JavaBuild& build, const PlayerOptions& rules)
    : m_moveTime(rules.moveTime) {
    useJava(build);
}

void Contestant::useJava(const JavaBuild& build) {
    m_name = build.className.section('.', -1);
    m_program = build;
    m_identity = build.identity + ' ' + QByteArray::number(static_cast<qint64>(m_moveTime.count()));
}

void Contestant::loadJavaName(const JobControl& control) {
    constexpr qsizetype longestName = 60;
    const QString key = "name-" + contentKey({m_identity});
    std::optional<QByteArray> said = cachedValue(key);
    if (!said) {
        constexpr std::chrono::seconds allowance{6};
        const QString host = "playbench.PlayerHost";
        JavaSession session(*javaBuild(), control);
        const JavaReply made =
            session.call({host, "prepare", {javaBuild()->className.toUtf8()}}, allowance, control);
        if (made.ending == JavaReply::Ending::Late) {
            return; // a slow player is caught later, by the move timeout
        }
        if (!made.returned() || made.value.isString()) {
            const QString cause = made.returned() ? printable(made.value.toString())
                                                  : "It ended the program. " + made.printed;
            throw StartError(m_name + " cannot be made. " + cause.trimmed());
        }
        said = session.call({host, "name"}, allowance, control).value.toString().toUtf8();
        cacheValue(key, *said);
    }
    const QString name = QString(*said).simplified().left(longestName).removeIf([](QChar c) {
        return !c.isPrint() && !c.isSurrogate();
    });
    m_name = name.isEmpty() ? m_name : name;
}

Contestant Contestant::freshCopy() const {
    Contestant copy = *this;
    copy.m_behaviour = std::make_shared<PlayerBehaviour>();
    return copy;
}

std::unique_ptr<MoveSource> Contestant::moveSource(Side side) const {
    if (m_builtIn) {
        return std::make_unique<BuiltInMoveSource>(*m_builtIn);
    }
    return std::make_unique<OutsidePlayer>(m_program, side, m_moveTime, m_behaviour);
}

std::array<std::shared_ptr<MoveSource>, 2> Contestant::moveSources() const {
    const std::shared_ptr<MoveSource> left = moveSource(Side::Left);
    return {left, javaBuild() != nullptr ? left : moveSource(Side::Right)};
}

Entry entryFor(const QString& player) {
    return [spec = PlayerSpec(player)](const PlayerOptions& rules, const JobControl& control) {
        return Contestant(spec, rules, control);
    };
}

SharedContestant::SharedContestant(const QString& player, const PlayerOptions& rules)
    : m_spec(player), m_rules(rules) {
    moveTimeRange.check(rules.moveTime);
}

const Contestant& SharedContestant::ready(const JobControl& control) const {
    const std::scoped_lock guard(m_shared->mutex);
    if (!m_shared->contestant && !m_shared->failure) {
        try {
            m_shared->contestant.emplace(m_spec, m_rules, control);
        } catch (...) {
            m_shared->failure = std::current_exception();
        }
    }
    if (m_shared->failure) {
        std::rethrow_exception(m_shared->failure);
    }
    return *m_shared->contestant;
}

} // namespace playbench
