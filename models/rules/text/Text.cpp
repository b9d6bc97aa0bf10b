#include "rules/text/Text.h"

#include "rules/text/Spaces.h"

#include <algorithm>
#include <array>
#include <locale>
#include <numeric>
#include <utility>

namespace playbench {
namespace {

/// One character of UTF-8. A byte that is not valid UTF-8 stands alone, as U+FFFD.
struct Character {
    char32_t code;
    std::string_view bytes;
};

constexpr char32_t replacementCharacter = 0xFFFD;

Character takeCharacter(std::string_view& text) {
    const auto lead = static_cast<unsigned char>(text.front());
    const std::size_t length = lead < 0xC2 ? 1 : lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4;
    bool valid = lead < 0x80 || (length > 1 && lead < 0xF5 && length <= text.size());
    char32_t code = length == 1 ? lead : lead & (0x7FU >> length);
    for (std::size_t i = 1; valid && i < length; ++i) {
        const auto byte = static_cast<unsigned char>(text[i]);
        valid = (byte & 0xC0) == 0x80;
        code = code << 6 | (byte & 0x3FU);
    }
    // Each letter has one spelling, the shortest, and UTF-16's surrogates are no letters.
    constexpr std::array<char32_t, 5> leastCode{0, 0, 0x80, 0x800, 0x10000};
    valid = valid && code >= leastCode.at(length) && code <= 0x10FFFF &&
            (code < 0xD800 || code > 0xDFFF);
    const Character character{valid ? code : replacementCharacter,
                              text.substr(0, valid ? length : 1)};
    text.remove_prefix(character.bytes.size());
    return character;
}

void appendUtf8(std::string& text, char32_t code) {
    const int trailing = code < 0x80 ? 0 : code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
    constexpr std::array<char32_t, 4> leads{0x00, 0xC0, 0xE0, 0xF0};
    text += static_cast<char>(leads.at(trailing) | code >> (6 * trailing));
    for (int i = trailing - 1; i >= 0; --i) {
        text += static_cast<char>(0x80 | (code >> (6 * i) & 0x3F));
    }
}

/// Not the user's locale: under a Turkish one, "I" would not become "i".
std::locale unicodeLocale() {
    for (const char* name : {"C.UTF-8", "en_US.UTF-8"}) {
        try {
            return std::locale(name);
        } catch (const std::runtime_error&) {
            continue;
        }
    }
    return std::locale::classic();
}

/// Adding, dropping or changing a letter is one slip, and so is swapping two neighbours.
std::size_t editDistance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    std::vector<std::size_t> above = row;
    for (std::size_t i = 1; i <= a.size(); ++i) {
        const std::vector<std::size_t> twoAbove = std::exchange(above, row);
        row[0] = i;
        for (std::size_t j = 1; j <= b.size(); ++j) {
            row[j] = std::min(
                {above[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1), above[j] + 1, row[j - 1] + 1});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
                row[j] = std::min(row[j], twoAbove[j - 2] + 1);
            }
        }
    }
    return row.back();
}

} // namespace

std::vector<std::string> splitWords(std::string_view text) {
    std::vector<std::string> words;
    bool inWord = false;
    while (!text.empty()) {
        const Character character = takeCharacter(text);
        const bool continuesWord = std::exchange(inWord, !isSpace(character.bytes));
        if (inWord) {
            (continuesWord ? words.back() : words.emplace_back()) += character.bytes;
        }
    }
    return words;
}

std::string joinWords(std::span<const std::string> words, std::string_view separator) {
    std::string joined;
    for (std::size_t i = 0; i < words.size(); ++i) {
        joined.append(i == 0 ? "" : separator).append(words[i]);
    }
    return joined;
}

std::string lowerCase(std::string_view text) {
    static const std::locale locale = unicodeLocale();
    static const auto& letters = std::use_facet<std::ctype<wchar_t>>(locale);
    std::string lowered;
    while (!text.empty()) {
        const char32_t code = takeCharacter(text).code;
        const auto wide = static_cast<wchar_t>(code); // only 16 bits on Windows
        const bool fits = static_cast<char32_t>(wide) == code;
        appendUtf8(lowered, fits ? static_cast<char32_t>(letters.tolower(wide)) : code);
    }
    return lowered;
}

std::string inQuotes(std::string_view text) {
    constexpr int longest = 60;
    std::string shown = "'";
    for (int count = 0; !text.empty() && count < longest; ++count) {
        const auto [code, bytes] = takeCharacter(text);
        const bool control = code < 0x20 || (code >= 0x7F && code < 0xA0);
        appendUtf8(shown, isSpace(bytes) ? U' ' : control ? replacementCharacter : code);
    }
    return shown + (text.empty() ? "'" : "…'");
}

std::string withCommas(std::uint64_t number) {
    std::string digits = std::to_string(number);
    for (std::size_t end = digits.size(); end > 3; end -= 3) {
        digits.insert(end - 3, 1, ',');
    }
    return digits;
}

std::string counted(std::uint64_t number, std::string_view noun) {
    return withCommas(number).append(" ").append(noun).append(number == 1 ? "" : "s");
}

std::string didYouMean(std::string_view typed, std::span<const std::string> names) {
    // No name is near a text this long, and a file can hold one that would take minutes to compare.
    constexpr std::size_t longestCompared = 2000;
    const std::string lowered = lowerCase(typed.substr(0, longestCompared));
    const auto distance = [&](const std::string& name) {
        return editDistance(lowered, lowerCase(name));
    };
    const auto nearest = std::ranges::min_element(names, {}, distance);
    if (nearest == names.end() ||
        distance(*nearest) > std::max<std::size_t>(2, nearest->size() / 3)) {
        return {};
    }
    return " Did you mean " + inQuotes(*nearest) + "?";
}

} // namespace playbench
