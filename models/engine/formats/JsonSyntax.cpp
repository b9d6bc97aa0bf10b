#include "models/engine/formats/JsonSyntax.h"

#include "rules/text/Spaces.h"
#include "rules/text/Text.h"

#include <QJsonArray>

#include <set>

namespace playbench {
namespace {

constexpr std::string_view jsonSpaces = " \t\r\n";
constexpr std::string_view jsonWordEnds = " \t\r\n{}[],:\"/";

std::size_t findCurlyQuote(std::string_view text) {
    return std::min({text.find("“"), text.find("”"), text.find("„"), text.find("‘")});
}

/// Goes through the tokens, and throws at the first mistake that it can name. Qt's parser decides
/// what is JSON, but its own messages seldom name the cause.
class JsonMistakeFinder {
public:
    explicit JsonMistakeFinder(std::string_view text) : m_text(text) {}

    /// Checks the tokens that start at or before `end`.
    void checkUpTo(std::size_t end) {
        std::size_t at = m_text.find_first_not_of(jsonSpaces);
        for (; at <= end && at < m_text.size(); at = m_text.find_first_not_of(jsonSpaces, m_end)) {
            const std::string_view token = m_text[at] == '"' ? stringAt(at) : wordAt(at);
            check(token, at);
            m_previous = token;
            m_end = at + token.size();
        }
        if (at >= m_text.size() && !m_keys.empty()) {
            refuse(m_text.size(),
                   "ends before every { and [ is closed. The file may be cut short.");
        }
    }

    [[noreturn]] void refuse(std::size_t at, const std::string& problem) const {
        throw InputError("It is not valid JSON: line " + lineOf(at) + " " + problem);
    }

private:
    std::string lineOf(std::size_t at) const {
        return withCommas(1 + std::ranges::count(m_text.substr(0, at), '\n'));
    }

    [[noreturn]] void refuseCurlyQuote(std::size_t at) const {
        refuse(at, "has a curly quote. Type straight quotes, as in \"text\".");
    }

    /// Returns the token at `at`: one bracket, comma or colon, or the word up to the next
    /// delimiter.
    std::string_view wordAt(std::size_t at) const {
        const std::size_t end = m_text.find_first_of(jsonWordEnds, at);
        return m_text.substr(at, std::max<std::size_t>(1, end - at));
    }

    std::string_view stringAt(std::size_t at) const {
        std::size_t close = at + 1;
        std::size_t strayBackslash = 0;
        for (; close < m_text.size() && m_text[close] != '"'; ++close) {
            if (m_text[close] == '\\') {
                ++close;
                if (close < m_text.size() && !isEscape(close)) {
                    strayBackslash = close;
                }
            }
        }
        const std::string_view token = m_text.substr(at, close + 1 - at);
        // Without its closing quote, a string runs on to the next one's opening quote.
        if (close >= m_text.size() || (close + 1 < m_text.size() &&
                                       jsonWordEnds.find(m_text[close + 1]) == std::string::npos)) {
            if (const std::size_t curly = findCurlyQuote(token); curly != std::string::npos) {
                refuseCurlyQuote(at + curly);
            }
            if (close >= m_text.size() && trimSpaces(token).find('\n') == std::string::npos) {
                refuse(at, "has a text with no closing quote. The file may be cut short.");
            }
            refuse(at, "has a quote too few or too many. Inside a text, write a quote as \\\".");
        }
        if (strayBackslash > 0) {
            refuse(strayBackslash, "has a single backslash. Write it twice, as \\\\.");
        }
        return token;
    }

    /// Returns whether the character at `at` may follow a backslash.
    bool isEscape(std::size_t at) const {
        return m_text[at] == 'u'
                   ? m_text.substr(at + 1, 4).find_first_not_of("0123456789abcdefABCDEF") ==
                         std::string::npos
                   : std::string_view("\"\\/bfnrt").find(m_text[at]) != std::string::npos;
    }

    void check(std::string_view token, std::size_t at) {
        const char first = token.front();
        if (first == '}' || first == ']') {
            if (m_previous == ",") {
                refuse(m_end, std::string("has a trailing comma, before a closing ") + first +
                                  ". Remove that comma.");
            }
            if (!m_keys.empty()) {
                m_keys.pop_back();
            }
        } else if (first == ':') {
            addKey();
        } else if (first != ',') {
            checkValue(token, at);
        }
    }

    void checkValue(std::string_view token, std::size_t at) {
        const char first = token.front();
        if (first == '{' || first == '[') {
            m_keys.emplace_back();
        } else if (first != '"') {
            checkWord(token, at);
        }
        const bool followsValue = !m_previous.empty() && m_previous.find_first_of("{[,:") != 0;
        if (followsValue && !m_keys.empty()) {
            refuse(m_end, "is missing a comma or a colon after " + inQuotes(m_previous) + ".");
        }
    }

    void checkWord(std::string_view word, std::size_t at) const {
        const std::string_view opening = m_text.substr(at, 2);
        if (opening == "//" || opening == "/*" || word.starts_with('#')) {
            refuse(at, "has a comment, which JSON does not allow. Remove it.");
        }
        if (findCurlyQuote(word) != std::string::npos) {
            refuseCurlyQuote(at);
        }
        if (word.starts_with('\'')) {
            refuse(at, "has single quotes. Use double quotes, as in \"text\".");
        }
        if (trimSpaces(word) != word) {
            refuse(at, "has an invisible character, such as a no-break space. Type it again.");
        }
        const bool isNumber = word.find_first_not_of("0123456789+-.eE") == std::string::npos;
        if (!isNumber && word != "true" && word != "false" && word != "null" &&
            at + word.size() < m_text.size()) {
            refuse(at, "has " + inQuotes(word) +
                           ", which is not a number, true, false or null. Put a key or a text in "
                           "double quotes.");
        }
    }

    /// Qt's parser keeps the last of two equal keys, and would lose all that is under the first.
    void addKey() {
        if (m_keys.empty() || !m_previous.starts_with('"')) {
            return;
        }
        std::string key(m_previous.substr(1, m_previous.size() - 2));
        if (key.find('\\') != std::string::npos) {
            const QByteArray list = QByteArray::fromStdString("[\"" + key + "\"]");
            key = QJsonDocument::fromJson(list)[0].toString().toStdString();
        }
        if (!m_keys.back().insert(key).second) {
            throw InputError(inQuotes(key) + " is listed twice, the second time on line " +
                             lineOf(m_end) + ". Merge the two.");
        }
    }

    std::string_view m_text;
    std::string_view m_previous;               ///< the last token
    std::size_t m_end = 0;                     ///< the position just past m_previous
    std::vector<std::set<std::string>> m_keys; ///< the keys seen in each open bracket
};

} // namespace

QJsonDocument parseJson(const QByteArray& text) {
    const std::string_view bytes(text.constData(), static_cast<std::size_t>(text.size()));
    if (trimSpaces(bytes).empty()) {
        throw InputError("It is empty.");
    }
    QJsonParseError error;
    QJsonDocument document = QJsonDocument::fromJson(text, &error);
    const bool failed = error.error != QJsonParseError::NoError;
    const std::size_t end = failed ? static_cast<std::size_t>(error.offset) : bytes.size();
    JsonMistakeFinder finder(bytes);
    if (error.error == QJsonParseError::DeepNesting) {
        finder.refuse(end, "is nested far too deeply.");
    }
    finder.checkUpTo(end);
    if (failed) {
        // Qt's offset is usually just past the character at fault.
        finder.refuse(std::max<std::size_t>(end, 1) - 1,
                      "has an error: " + error.errorString().toStdString() + ".");
    }
    return document;
}

} // namespace playbench
