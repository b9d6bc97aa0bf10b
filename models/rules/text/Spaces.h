#pragma once

#include <algorithm>
#include <array>
#include <string_view>

namespace playbench {

/// The UTF-8 characters that count as spaces, including line ends and the invisible characters in
/// pasted text.
inline constexpr auto spaceCharacters = std::to_array<std::string_view>(
    {" ",      "\t",     "\n",     "\v",     "\f",     "\r",     "\u00A0", "\u2000",
     "\u2001", "\u2002", "\u2003", "\u2004", "\u2005", "\u2006", "\u2007", "\u2008",
     "\u2009", "\u200A", "\u200B", "\u202F", "\u3000", "\uFEFF"});

/// Returns whether the byte is printable ASCII other than a space. This is the fast path: nearly
/// all text passes it, and a town may have two million names.
constexpr bool isVisibleAscii(char byte) {
    return byte > ' ' && byte <= '~';
}

/// Returns whether `character`, the bytes of one UTF-8 character, is a space.
constexpr bool isSpace(std::string_view character) {
    return !isVisibleAscii(character.front()) && std::ranges::count(spaceCharacters, character) > 0;
}

/// Returns UTF-8 text without the spaces at its ends.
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
