#pragma once

#include "app/commands/Command.h"

namespace playbench {

/// What `playbench` does when no command is named: it opens the window.
class WindowCommand : public Command {
public:
    explicit WindowCommand(char* program) : m_program(program) {}

    About about() const override;
    std::vector<Option> options() override;
    void run() override;

private:
    char* m_program;
    QString m_page;
    QString m_file;
};

} // namespace playbench
