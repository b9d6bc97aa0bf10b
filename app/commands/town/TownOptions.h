#pragma once

#include "app/commands/Command.h"
#include "models/engine/files/Overwriting.h"
#include "models/engine/town/TownRun.h"

#include <set>

namespace playbench {

/// The command-line options that describe a town, shared by `halloween` and `sweep`.
class TownOptions {
public:
    std::vector<Option> options();

    bool isGiven(const QString& flag) const { return m_given.contains(flag); }

    /// Returns the town file and then the --preferences file. A path is empty if it was not given.
    QList<FileRole> files() const;

    /// Returns the settings that the options describe, reading any files they name. Throws
    /// InputError.
    TownSettings read() const;

private:
    TownSettings m_settings;
    QString m_mix;
    QString m_file;
    QString m_scripts;
    std::set<QString> m_given;
};

} // namespace playbench
