#pragma once

#include "models/engine/java/JavaBuild.h"
#include "models/engine/nim/MoveSource.h"
#include "models/engine/nim/PlayerBehaviour.h"
#include "models/engine/nim/PlayerSpec.h"

namespace playbench {

inline constexpr Range moveTimeRange{"The time for a move, in milliseconds,", 1, 3'600'000};

/// How outside players are run.
struct ProgramRules {
    std::uint64_t moveTime = 1000;                    ///< milliseconds
    Confinement confinement = Confinement::Sandboxed; ///< for submissions
};

/// A player that is ready for one run: compiled, named, and with a clean record of conduct.
class Contestant {
public:
    /// Compiles what needs it. Throws StartError and Stopped.
    Contestant(const PlayerSpec& spec, const ProgramRules& rules, const Control& control);

    /// The exercise's player, from a build of its own. Nothing is run, so it has its class's name.
    Contestant(const JavaBuild& build, const ProgramRules& rules, const Control& control);

    /// Has a Java player made, to learn its own name. Throws StartError if it cannot be, and
    /// Stopped.
    void introduce(const Control& control);

    const std::string& name() const { return m_name; }
    const std::optional<BuiltInPlayer>& builtIn() const { return m_builtIn; }
    Conduct::Summary conduct() const { return m_conduct->summary(); }

    /// The same player, with a clean record.
    Contestant anew() const;

    /// Equal for equal Java programs; empty for any other, whose files we cannot all know.
    const QByteArray& identity() const { return m_identity; }

    /// No process starts until the first question.
    std::unique_ptr<Respondent> respondent(Side side) const;

    /// For Left and for Right. A Java player's are one, which spares it a JVM.
    std::array<std::shared_ptr<Respondent>, 2> respondents() const;

private:
    void useJava(const JavaBuild& build, const Control& control);

    std::string m_name;
    std::optional<BuiltInPlayer> m_builtIn;
    QByteArray m_identity;
    Launch m_launch;
    std::chrono::milliseconds m_moveTime;
    std::shared_ptr<Conduct> m_conduct = std::make_shared<Conduct>();
};

/// A contestant that the threads of a job share. The first to need it gets it ready, so that
/// compiling can be stopped and never blocks the window.
class Entrant {
public:
    Entrant(const std::string& player, const ProgramRules& rules);

    const PlayerSpec& spec() const { return m_spec; }
    const Contestant& ready(const Control& control) const;

private:
    struct Shared {
        std::mutex mutex;
        std::optional<Contestant> contestant;
        std::exception_ptr failure;
    };

    PlayerSpec m_spec;
    ProgramRules m_rules;
    std::shared_ptr<Shared> m_shared = std::make_shared<Shared>();
};

} // namespace playbench
