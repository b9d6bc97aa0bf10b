#pragma once

#include <algorithm>
#include <array>
#include <string_view>

namespace playbench {

/// In UTF-8. Line ends count, and so do the invisible characters that pasting brings.
inline constexpr auto spaceCharacters = std::to_array<std::string_view>(
    {" ",      "\t",     "\n",     "\v",     "\f",     "\r",     "\u00A0", "\u2000",
     "\u2001", "\u2002", "\u2003", "\u2004", "\u2005", "\u2006", "\u2007", "\u2008",
     "\u2009", "\u200A", "\u200B", "\u202F", "\u3000", "\uFEFF"});

/// Nearly all text is, and a town may have two million names. So it is asked first.
constexpr bool isVisibleAscii(char byte) {
    return byte > ' ' && byte <= '~';
}

/// Takes the bytes of one character.
constexpr bool isSpace(std::string_view character) {
    return !isVisibleAscii(character.front()) && std::ranges::count(spaceCharacters, character) > 0;
}

/// UTF-8 text without the spaces at its ends.
constexpr std::string_view trimSpaces(std::string_view text) {
    if (!text.empty() && isVisibleAscii(text.front()) && isVisibleAscii(text.back())) {
        return text;
    }
    for (const bool atFront : {true, false}) {
        const auto isThere = [&](std::string_view space) {
            return atFront ? text.starts_with(space) : text.ends_with(space);
        };
        for (const auto* space = std::ranges::find_if(spaceCharacters, isThere);
             space != spaceCharacters.end();
             space = std::ranges::find_if(spaceCharacters, isThere)) {
            text = text.substr(atFront ? space->size() : 0, text.size() - space->size());
        }
    }
    return text;
}

} // namespace playbench
