#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace playbench {

/// Reads rows from UTF-8 text: RFC 4180, with any separator and any line end.
class CsvReader {
public:
    /// The text must outlive the reader.
    CsvReader(std::string_view text, char separator) : m_rest(text), m_separator(separator) {}

    /// Moves to the next row that is not blank; false at the end. Throws InputError.
    bool next();

    /// Without the spaces around each, the apostrophe that CsvCell adds, or empty ones at the end.
    const std::vector<std::string>& cells() const { return m_cells; }

    /// Empty past the end of the row.
    std::string_view cell(std::size_t column) const {
        return column < m_cells.size() ? m_cells[column] : std::string_view();
    }

    /// Where the row begins, counting from 1.
    std::uint64_t line() const { return m_rowLine; }

    /// How many blank rows the last move passed over.
    std::size_t blankRowsBefore() const { return m_rowsRead - 1; }

private:
    void readRow();
    std::string readCell();
    std::string readQuoted();

    std::string_view m_rest;
    char m_separator;
    std::vector<std::string> m_cells;
    std::size_t m_rowsRead = 1; ///< by the last move
    std::uint64_t m_line = 1;
    std::uint64_t m_rowLine = 1;
};

/// A reader that stands on the first row that `isHeader` takes, under whichever separator gives
/// one. What comes before it is a title, or Excel's "sep=;".
std::optional<CsvReader> findHeaderRow(std::string_view text,
                                       const std::function<bool(const CsvReader&)>& isHeader);

/// Runs `read`, and puts the reader's line before any complaint.
void namingTheLine(const CsvReader& reader, const std::function<void()>& read);

} // namespace playbench
