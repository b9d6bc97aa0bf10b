#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace playbench {

/// Reads CSV rows from UTF-8 text: RFC 4180, with any separator and any line ending.
class CsvReader {
public:
    /// The text must outlive the reader.
    CsvReader(std::string_view text, char separator) : m_rest(text), m_separator(separator) {}

    /// Moves to the next row that is not blank. Returns false at the end. Throws InputError.
    bool next();

    /// Returns the current row's cells, trimmed, and without the apostrophe that CsvCell adds.
    /// Empty cells at the end are dropped.
    const std::vector<std::string>& cells() const { return m_cells; }

    /// Returns a cell of the current row, or an empty string past the end of the row.
    std::string_view cell(std::size_t column) const {
        return column < m_cells.size() ? m_cells[column] : std::string_view();
    }

    /// Returns the line number at which the current row begins, counting from 1.
    std::uint64_t line() const { return m_rowLine; }

    /// Returns how many blank rows the last call of next() skipped.
    std::size_t blankRowsBefore() const { return m_rowsRead - 1; }

private:
    void readRow();
    std::string readCell();
    std::string readQuoted();

    std::string_view m_rest;
    char m_separator;
    std::vector<std::string> m_cells;
    std::size_t m_rowsRead = 1; ///< by the last call of next()
    std::uint64_t m_line = 1;
    std::uint64_t m_rowLine = 1;
};

/// Tries each common separator, and returns a reader positioned on the first row that `isHeader`
/// accepts, or nullopt. Earlier rows, such as a title or Excel's "sep=;", are skipped.
std::optional<CsvReader> findHeaderRow(std::string_view text,
                                       const std::function<bool(const CsvReader&)>& isHeader);

/// Calls `read`, and adds the reader's line number to the front of any InputError that it throws.
void withLineNumberInErrors(const CsvReader& reader, const std::function<void()>& read);

} // namespace playbench
