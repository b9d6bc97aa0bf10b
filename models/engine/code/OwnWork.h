#pragma once

#include "models/engine/java/JavaCompiler.h"
#include "models/engine/java/Jdk.h"

namespace playbench {

/// The path of one student's work, and the libraries, JDK and sandbox setting used to run it.
struct OwnWork {
    QString path; ///< a Java file, a folder or a zip; empty while none is chosen
    QStringList libraries = {};
    QString jdk = {}; ///< a JDK's folder; empty to let Playbench choose
    Confinement confinement = Confinement::Sandboxed;

    /// Returns the file or folder name of `path`.
    QString name() const;

    /// Returns the --lib, --jdk and --no-sandbox command-line flags that match these settings.
    QStringList flags() const;

    friend bool operator==(const OwnWork&, const OwnWork&) = default;
};

/// Picks the JDK for a student's work. Unless the user chose one, it tries the default JDK, and
/// switches to a newer installed one if the work needs that.
class JdkPicker {
public:
    /// Calls `attempt` with a JDK's folder, and returns its result. If the result's `javaNeeded`
    /// asks for a newer JDK that is installed, calls `attempt` once more with that JDK.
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

/// Returns whether `path` holds several students' submissions for one exercise. A folder of one
/// student's many labs does not count.
bool holdsSeveralPeople(const QString& path);

} // namespace playbench
