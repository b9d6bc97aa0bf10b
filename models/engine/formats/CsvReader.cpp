#include "models/engine/formats/CsvReader.h"

#include "rules/text/Spaces.h"
#include "rules/text/Text.h"

#include <algorithm>
#include <array>

namespace playbench {

bool CsvReader::next() {
    m_cells.clear();
    for (m_rowsRead = 0; m_cells.empty() && !m_rest.empty(); ++m_rowsRead) {
        readRow();
    }
    return !m_cells.empty();
}

void CsvReader::readRow() {
    constexpr std::size_t mostColumns = 16'384; // as many as a spreadsheet has
    m_rowLine = m_line;
    for (char end = m_separator; end == m_separator;) {
        if (m_cells.size() == mostColumns) {
            throw InputError("A row may have at most " + counted(mostColumns, "column") + ".");
        }
        m_cells.push_back(readCell());
        if (m_rest.empty()) {
            break;
        }
        end = m_rest.front();
        m_rest.remove_prefix(m_rest.starts_with("\r\n") ? 2 : 1);
    }
    ++m_line;
    while (!m_cells.empty() && m_cells.back().empty()) {
        m_cells.pop_back();
    }
}

std::string CsvReader::readCell() {
    m_rest.remove_prefix(std::min(m_rest.find_first_not_of(' '), m_rest.size()));
    std::string text = m_rest.starts_with('"') ? readQuoted() : std::string();
    const std::array ends{m_separator, '\r', '\n'};
    const std::size_t length =
        std::min(m_rest.find_first_of(ends.data(), 0, ends.size()), m_rest.size());
    text += m_rest.substr(0, length);
    m_rest.remove_prefix(length);

    const std::string_view bare = trimSpaces(text);
    const bool guarded = bare.starts_with('\'') && bare.find_first_of("=+-@'", 1) == 1;
    return std::string(bare.substr(guarded ? 1 : 0));
}

std::string CsvReader::readQuoted() {
    std::string text;
    do {
        const std::size_t close = m_rest.find('"', 1);
        if (close == std::string_view::npos) {
            throw InputError("A quotation mark opens a cell and is never closed.");
        }
        text.append(m_rest.substr(1, close));
        m_rest.remove_prefix(close + 1);
    } while (m_rest.starts_with('"'));
    text.pop_back();
    m_line += static_cast<std::uint64_t>(std::ranges::count(text, '\n'));

    // In '"Red" Ned' the marks were typed as part of the text, and are no CSV quoting.
    const std::size_t next = m_rest.find_first_not_of(' ');
    const bool endsCell = next == std::string_view::npos || m_rest[next] == m_separator ||
                          m_rest[next] == '\r' || m_rest[next] == '\n';
    if (!endsCell && text.find('\n') != std::string::npos) {
        throw InputError("A quotation mark opens a cell and is not closed on this line.");
    }
    return endsCell ? text : '"' + text + '"';
}

std::optional<CsvReader> findHeaderRow(std::string_view text,
                                       const std::function<bool(const CsvReader&)>& isHeader) {
    constexpr int mostTitleRows = 100;
    std::string separators = ",;\t|";
    if (text.size() > 4 && lowerCase(text.substr(0, 4)) == "sep=" && text[4] > ' ') {
        separators.insert(0, 1, text[4]);
    }
    for (const char separator : separators) {
        CsvReader reader(text, separator);
        try {
            for (int row = 0; row < mostTitleRows && reader.next(); ++row) {
                if (isHeader(reader)) {
                    return reader;
                }
            }
        } catch (const InputError&) {
            continue; // the quotes make no sense with this separator
        }
    }
    return std::nullopt;
}

void withLineNumberInErrors(const CsvReader& reader, const std::function<void()>& read) {
    try {
        read();
    } catch (const InputError& error) {
        throw InputError("Line " + withCommas(reader.line()) + ": " + error.what());
    }
}

} // namespace playbench
