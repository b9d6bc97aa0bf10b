#pragma once

#include "models/engine/nim/players/PlayerConnection.h"
#include "models/engine/nim/players/PlayerSpec.h"
#include "models/engine/nim/players/ProgramRules.h"

#include <variant>

namespace playbench {

/// A player that is ready for one run: compiled, named, and with a clean record of conduct.
class Contestant {
public:
    /// Compiles what needs it. Throws StartError and Stopped.
    Contestant(const PlayerSpec& spec, const ProgramRules& rules, const JobControl& control);

    /// The exercise's player, from a build of its own. Nothing is run, so it has its class's name.
    Contestant(const JavaBuild& build, const ProgramRules& rules);

    /// Has a Java player made, to learn its own name. Throws StartError if it cannot be, and
    /// Stopped.
    void introduce(const JobControl& control);

    const QString& name() const { return m_name; }
    const std::optional<BuiltInPlayer>& builtIn() const { return m_builtIn; }
    PlayerBehaviour::Summary behaviour() const { return m_behaviour->summary(); }

    /// Null unless it is written in Java.
    const JavaBuild* javaBuild() const { return std::get_if<JavaBuild>(&m_program); }

    /// The same player, with a clean record.
    Contestant anew() const;

    /// Equal for equal Java programs; empty for any other, whose files we cannot all know.
    const QByteArray& identity() const { return m_identity; }

    /// No process starts until the first question.
    std::unique_ptr<MoveSource> moveSource(Side side) const;

    /// For Left and for Right. A Java player's are one, which spares it a JVM.
    std::array<std::shared_ptr<MoveSource>, 2> moveSources() const;

private:
    void useJava(const JavaBuild& build);

    QString m_name;
    std::optional<BuiltInPlayer> m_builtIn;
    QByteArray m_identity;
    PlayerProgram m_program;
    std::chrono::milliseconds m_moveTime;
    std::shared_ptr<PlayerBehaviour> m_behaviour = std::make_shared<PlayerBehaviour>();
};

/// A team that is left out, and why: "does not compile".
struct NotPlaying {
    QString team;
    QString reason;
    QString summary = reason; ///< for a class to see, so with no file name or message in it
};

/// Gets one player ready, on a worker's thread. An exception ends the run.
using Entry =
    std::function<std::variant<Contestant, NotPlaying>(const ProgramRules&, const JobControl&)>;

/// Throws InputError for an unknown player.
Entry entryFor(const QString& player);

/// A contestant that the threads of a job share. The first to need it gets it ready, so that
/// compiling can be stopped and never blocks the window.
class SharedContestant {
public:
    SharedContestant(const QString& player, const ProgramRules& rules);

    const PlayerSpec& spec() const { return m_spec; }
    const Contestant& ready(const JobControl& control) const;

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
