#pragma once

#include <QTemporaryDir>

namespace playbench::test {

/// Collects what the sanitizers find in the processes that a test starts. Without it a finding
/// would pass for the failure that a test expects, or be lost with the child's standard error.
class ChildFindings {
public:
    ChildFindings();

    /// Prints each finding, and returns how many there were.
    int print() const;

private:
    QTemporaryDir m_folder;
};

} // namespace playbench::test
