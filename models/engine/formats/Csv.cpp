#include "models/engine/formats/Csv.h"

#include <QLocale>

namespace playbench {

CsvCell::CsvCell(std::string_view text, Text form) {
    const bool looksLikeFormula = form == Text::Guarded && text.find_first_of("=+-@'\t\r") == 0;
    const std::string_view quote =
        text.find_first_of(",\"\r\n") == std::string_view::npos ? "" : "\"";
    m_written.append(quote).append(looksLikeFormula ? "'" : "");
    for (const char character : text) {
        m_written.append(character == '"' ? 2 : 1, character);
    }
    m_written.append(quote);
}

CsvCell::CsvCell(std::uint64_t number) : m_written(std::to_string(number)) {}

CsvCell::CsvCell(double number)
    : m_written(QString::number(number, 'f', QLocale::FloatingPointShortest).toStdString()) {}

std::string csvRow(std::initializer_list<CsvCell> cells) {
    return csvRow(std::span(cells.begin(), cells.size()));
}

std::string csvRow(std::span<const CsvCell> cells) {
    std::string row;
    for (const CsvCell& cell : cells) {
        row.append(&cell == cells.data() ? "" : ",").append(cell.written());
    }
    return row + "\r\n";
}

} // namespace playbench
