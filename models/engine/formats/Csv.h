#pragma once

#include <QString>

#include <cstdint>
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>

namespace playbench {

/// One CSV cell, quoted and ready to write. Numbers do not depend on the locale.
class CsvCell {
public:
    /// Guarded text that a spreadsheet would take for a formula gets a leading apostrophe.
    enum class Text { Guarded, Exact };

    /// Guarded text gets a leading apostrophe if a spreadsheet would run it as a formula.
    CsvCell(std::string_view text, Text form = Text::Guarded);
    CsvCell(const std::string& text) : CsvCell(std::string_view(text)) {}
    CsvCell(const QString& text, Text form = Text::Guarded) : CsvCell(text.toStdString(), form) {}
    CsvCell(const char* text) : CsvCell(std::string_view(text)) {}
    CsvCell(std::uint64_t number);
    CsvCell(double number);

    const std::string& written() const { return m_written; }

private:
    std::string m_written;
};

/// Returns the cells as one line of CSV (RFC 4180), ending in CRLF.
std::string csvRow(std::initializer_list<CsvCell> cells);
std::string csvRow(std::span<const CsvCell> cells);

} // namespace playbench
