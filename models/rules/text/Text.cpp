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

/// The rules do not use Qt, so they take the standard library's codec.
const auto& utf8Codec() {
    static const auto& codec =
        std::use_facet<std::codecvt<char32_t, char8_t, std::mbstate_t>>(std::locale::classic());
    return codec;
}

Character takeCharacter(std::string_view& text) {
    char32_t code = static_cast<unsigned char>(text.front());
    std::size_t length = 1;
    if (code >= 0x80) {
        std::array<char8_t, 4> bytes{};
        text.copy(reinterpret_cast<char*>(bytes.data()), bytes.size());
        std::mbstate_t state{};
        const char8_t* read = bytes.data();
        char32_t* written = nullptr;
        utf8Codec().in(state, bytes.data(), bytes.data() + bytes.size(), read, &code, &code + 1,
                       written);
        // GCC 12's codec lets UTF-16's surrogates through.
        const bool valid = written != &code && (code < 0xD800 || code > 0xDFFF);
        code = valid ? code : replacementCharacter;
        length = valid ? static_cast<std::size_t>(read - bytes.data()) : 1;
    }
    const Character character{code, text.substr(0, length)};
    text.remove_prefix(length);
    return character;
}

void appendUtf8(std::string& text, char32_t code) {
    if (code < 0x80) {
        text += static_cast<char>(code);
        return;
    }
    std::array<char8_t, 4> bytes{};
    std::mbstate_t state{};
    const char32_t* read = nullptr;
    char8_t* written = nullptr;
    utf8Codec().out(state, &code, &code + 1, read, bytes.data(), bytes.data() + bytes.size(),
                    written);
    text.append(bytes.data(), written);
}

/// Returns a Unicode locale for changing case. The user's will not do: in a Turkish one, "I" does
/// not become "i".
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

/// Returns the number of edits between two texts. Adding, dropping or changing a letter is one
/// edit, and so is swapping two neighbours.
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
