#pragma once

#include <QString>

#include <string_view>

namespace playbench {

/// Another program's output with the control characters replaced, so that it cannot steer a
/// terminal.
QString printable(QString text);

inline QString printable(std::string_view text) {
    return printable(QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size())));
}

inline QString printable(const char* text) {
    return printable(QString::fromUtf8(text));
}

} // namespace playbench
