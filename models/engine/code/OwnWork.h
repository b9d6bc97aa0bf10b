#pragma once

#include "models/engine/java/JavaCompiler.h"
#include "models/engine/java/Jdk.h"

namespace playbench {

/// One student's work in progress, and how it is run.
struct OwnWork {
    QString path; ///< a Java file, a folder or a zip; empty while none is chosen
    QStringList libraries = {};
    QString jdk = {}; ///< a JDK's folder; empty to let Playbench choose
    Confinement confinement = Confinement::Sandboxed;

    /// The last part of its path.
    QString name() const;

    /// --lib, --jdk and --no-sandbox, as far as they apply.
    QStringList flags() const;

    friend bool operator==(const OwnWork&, const OwnWork&) = default;
};

/// Picks the JDK for some work: the chosen one, or else the usual one until the work turns out to
/// need a newer one that is installed.
class JdkPicker {
public:
    /// `attempt` takes a JDK's folder, and gives a result with a `javaNeeded`. It runs at most
    /// twice.
    template <typename Attempt>
    auto run(const OwnWork& work, const JobControl& control, Attempt attempt) {
        if (std::exchange(m_path, work.path) != work.path) {
            m_picked.clear();
        }
        auto result = attempt(work.jdk.isEmpty() ? m_picked : work.jdk);
        if (!work.jdk.isEmpty() || !chosenJdk().isEmpty() || result.javaNeeded == 0) {
            return result;
        }
        const QString newer = jdkWithFeature(result.javaNeeded, control);
        if (newer.isEmpty() || newer == findJdk(m_picked, control).home) {
            return result;
        }
        m_picked = newer;
        return attempt(newer);
    }

private:
    QString m_path;
    QString m_picked;
};

/// Whether the path holds several people's work for one exercise. One person's many labs are not
/// that.
bool holdsSeveralPeople(const QString& path);

} // namespace playbench
