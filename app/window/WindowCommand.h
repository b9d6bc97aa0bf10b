#pragma once

#include "app/commands/Command.h"

namespace playbench {

/// The default command, which opens the window when no other command is named.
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
