#pragma once

#include "app/commands/Command.h"
#include "models/engine/files/Overwriting.h"
#include "models/engine/town/TownRun.h"

#include <set>

namespace playbench {

/// The flags that describe a town, and its FILE, for `halloween` and `sweep`.
class TownOptions {
public:
    std::vector<Option> options();

    bool isGiven(const QString& flag) const { return m_given.contains(flag); }

    /// The town's file, and then that of its scripts. A path is empty where none was given.
    QList<FileRole> files() const;

    /// Reads the files. Throws InputError.
    TownSettings read() const;

private:
    TownSettings m_settings;
    QString m_mix;
    QString m_file;
    QString m_scripts;
    std::set<QString> m_given;
};

} // namespace playbench
