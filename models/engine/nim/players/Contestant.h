#pragma once

#include "models/engine/nim/players/PlayerConnection.h"
#include "models/engine/nim/players/PlayerOptions.h"
#include "models/engine/nim/players/PlayerSpec.h"

#include <variant>

namespace playbench {

/// A Nim player, built-in or outside, that is compiled and ready for one run. It also records how
/// the player behaves in that run.
class Contestant {
public:
    /// Compiles the player if necessary. Throws StartError and Stopped.
    Contestant(const PlayerSpec& spec, const PlayerOptions& rules, const JobControl& control);

    /// Wraps a Java player that is already compiled. No code is run, so the player is named after
    /// its class.
    Contestant(const JavaBuild& build, const PlayerOptions& rules);

    /// Constructs the Java player in a JVM, and takes the name that it gives itself. Throws
    /// StartError if it cannot be constructed, and Stopped.
    void loadJavaName(const JobControl& control);

    const QString& name() const { return m_name; }
    const std::optional<BuiltInPlayer>& builtIn() const { return m_builtIn; }
    PlayerBehaviour::Summary behaviour() const { return m_behaviour->summary(); }

    /// Returns the compiled classes of a Java player, or null for any other player.
    const JavaBuild* javaBuild() const { return std::get_if<JavaBuild>(&m_program); }

    /// Returns a copy of this player with an empty record of behaviour.
    Contestant freshCopy() const;

    /// Returns a cache key that is equal for equal Java programs. It is empty for other players,
    /// because we cannot know all of their files.
    const QByteArray& identity() const { return m_identity; }

    /// Creates an object that gives this player's moves on one side. No process starts until it is
    /// first asked.
    std::unique_ptr<MoveSource> moveSource(Side side) const;

    /// Creates move sources for Left and Right. A Java player uses one for both, which saves a JVM.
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

/// A team that is left out of a tournament, and the reason, such as "does not compile".
struct NotPlaying {
    QString team;
    QString reason;
    /// The reason to show an audience, with no file name or error message.
    QString summary = reason;
};

/// A tournament entry: a callback that prepares one player on a worker thread. An exception ends
/// the run.
using Entry =
    std::function<std::variant<Contestant, NotPlaying>(const PlayerOptions&, const JobControl&)>;

/// Returns the tournament entry for a PLAYER argument. Throws InputError for an unknown player.
Entry entryFor(const QString& player);

/// A Contestant that the threads of a job share. The first thread to need it compiles it, so that
/// compiling can be cancelled and never blocks the GUI thread.
class SharedContestant {
public:
    SharedContestant(const QString& player, const PlayerOptions& rules);

    const PlayerSpec& spec() const { return m_spec; }

    /// Returns the contestant, compiling it on the first call. If that fails, every call throws the
    /// same exception.
    const Contestant& ready(const JobControl& control) const;

private:
    struct Shared {
        std::mutex mutex;
        std::optional<Contestant> contestant;
        std::exception_ptr failure;
    };

    PlayerSpec m_spec;
    PlayerOptions m_rules;
    std::shared_ptr<Shared> m_shared = std::make_shared<Shared>();
};

} // namespace playbench
