#pragma once

#include <array>
#include <string_view>

namespace playbench {

/// UTF-8 text without the spaces at its ends, the invisible ones that pasting brings included.
constexpr std::string_view trimSpaces(std::string_view text) {
    constexpr std::array<std::string_view, 9> spaces{
        " ", "\t", "\r", "\n", "\u00A0", "\u200B", "\u202F", "\u3000", "\uFEFF"};
    const auto isVisibleAscii = [](char c) { return c > ' ' && c <= '~'; };
    if (!text.empty() && isVisibleAscii(text.front()) && isVisibleAscii(text.back())) {
        return text; // nearly every name, and a town may have two million
    }
    for (std::size_t before = 0; before != text.size();) {
        before = text.size();
        for (const std::string_view space : spaces) {
            text.remove_prefix(text.starts_with(space) ? space.size() : 0);
            text.remove_suffix(text.ends_with(space) ? space.size() : 0);
        }
    }
    return text;
}

} // namespace playbench
