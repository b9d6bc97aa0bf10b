#include "tests/fuzz/ParserProperties.h"

#include "models/engine/formats/Csv.h"
#include "models/engine/formats/CsvReader.h"
#include "models/engine/formats/TextFile.h"
#include "models/engine/nim/players/AnswerLine.h"
#include "models/engine/town/Roster.h"
#include "models/engine/town/TownFile.h"
#include "rules/baskets/BasketText.h"
#include "rules/text/Spaces.h"
#include "rules/text/Text.h"

#include <QFile>
#include <QRegularExpression>
#include <QTemporaryDir>

namespace playbench::test {
namespace {

void promise(bool kept, const std::string& what) {
    if (!kept) {
        throw std::logic_error("Broken promise: " + what);
    }
}

bool isUtf8(std::string_view text) {
    return QByteArrayView(text).isValidUtf8();
}

/// What `read` gives, or nothing if it refuses.
template <typename Read>
auto accepted(Read read) -> std::optional<decltype(read())> {
    try {
        return read();
    } catch (const InputError& error) {
        const std::string message = error.what();
        promise(message.size() > 10 && message.size() < 2000, "a short refusal: " + message);
        promise(isUtf8(message), "a refusal in UTF-8: " + message);
        promise(std::ranges::none_of(message, [](unsigned char byte) { return byte < ' '; }),
                "a refusal on one printable line: " + message);
        return std::nullopt;
    }
}

bool basketProperty(std::string_view bytes) {
    const auto checkBasket = [](const Basket& basket) {
        promise(basket.count() >= 0, "a count is not negative");
        promise(isUtf8(basket.toString()), "a basket is written in UTF-8");
        promise(parseBasket(basket.toString()) == basket, "a basket reads back");
        promise(parseBasket(basket.describe()) == basket, "a described basket reads back");
    };
    const auto one = accepted([&] { return parseBasket(bytes); });
    const auto two = accepted([&] { return parseComparison(bytes); });
    if (one) {
        checkBasket(*one);
    }
    if (two) {
        checkBasket(two->first);
        checkBasket(two->second);
        promise(parseComparison(two->first.toString() + " =? " + two->second.toString()) == *two,
                "a comparison reads back");
    }
    return one || two;
}

bool towerProperty(std::string_view bytes) {
    const auto tower = accepted([&] { return parseTower(bytes); });
    if (!tower) {
        return false;
    }
    promise(!tower->isEmpty(), "a tower has a pile");
    promise(parseTower(tower->toString()) == *tower, "a tower reads back");

    static const QRegularExpression digits("[0-9]+");
    std::vector<long long> typed;
    for (const QRegularExpressionMatch& match : digits.globalMatch(QString::fromUtf8(bytes))) {
        typed.push_back(match.captured().toLongLong());
    }
    promise(std::ranges::equal(typed, pilesTopFirst(tower->view())), "the piles are as typed");
    return true;
}

bool answerProperty(std::string_view bytes) {
    const std::string_view line = bytes.substr(0, bytes.find('\n'));
    constexpr Sticks top = 70;
    const TowerNim tower = makeTower(std::vector{top, 1});
    const std::optional<AnswerLine> said = readAnswerLine(line, tower.view());

    // The protocol, stated a second time.
    static const QRegularExpression protocol(
        R"(^(?:\xEF\xBB\xBF)?[ \t]*(?:([+-]?[0-9]+)[ \t\r]*\z|!))");
    const auto match = protocol.match(QString::fromLatin1(QByteArrayView(line)));
    promise(said.has_value() == match.hasMatch(), "a line is a number, a report or neither");
    promise(isNumberLine(line) == match.hasCaptured(1), "a number is known for one");
    if (said) {
        const long long number = match.captured(1).toLongLong();
        const bool legal = number >= 1 && number <= top;
        promise(said->forfeit.has_value() != legal, "all but a legal move forfeits");
        promise(!legal || said->take == number, "the move is the number");
        promise(said->words.size() <= 400, "the evidence is bounded");
        promise(!isUtf8(line) || isUtf8(said->words), "the evidence is cut between letters");
    }
    return said.has_value();
}

/// The bytes are cells with a null between each two.
bool csvProperty(std::string_view bytes) {
    std::vector<std::string> cells;
    for (const QByteArray& cell : QByteArrayView(bytes).toByteArray().split('\0')) {
        cells.emplace_back(trimSpaces({cell.constData(), static_cast<std::size_t>(cell.size())}));
    }
    cells.emplace_back("end");
    const std::string row = csvRow(std::vector<CsvCell>(cells.begin(), cells.end()));
    CsvReader written(row, ',');
    promise(written.next() && written.cells() == cells && !written.next(), "a row reads back");

    const auto readToEnd = [&] {
        CsvReader reader(bytes, ';');
        for (std::uint64_t line = 0; reader.next(); line = reader.line()) {
            promise(reader.line() > line, "each row has a later line");
        }
        return true;
    };
    return accepted(readToEnd).has_value();
}

QString scratchPath(const QString& name) {
    static const QTemporaryDir folder;
    return folder.filePath(name);
}

void promiseSameTown(const Town& town, const Town& again) {
    promise(town.baskets().size() == again.baskets().size(), "as many baskets read back");
    for (const TownRole role : {TownRole::Kid, TownRole::House}) {
        promise(town.count(role) == again.count(role), "as many residents read back");
        for (Resident who{role, 0}; who.index < town.count(role); ++who.index) {
            promise(town.nameOf(who) == again.nameOf(who), "a name reads back");
            promise(town.basket(town.startingHoldings().of(who)) ==
                        again.basket(again.startingHoldings().of(who)),
                    "a resident's basket reads back");
        }
    }
    promise(town.kidPreferences() == again.kidPreferences(), "the kids' preferences read back");
    promise(std::ranges::equal(town.preferences(), again.preferences(),
                               [](const Preference& a, const Preference& b) {
                                   return a.name == b.name && a.script == b.script;
                               }),
            "the scripts read back");
}

/// Whatever was read must survive being saved in either format.
bool townProperty(std::string_view bytes, const QString& name) {
    const auto saved = [](const QString& path, const auto& write) {
        OutputFile file(path);
        write(file);
        file.commit();
        return path;
    };
    const QString given = saved(scratchPath(name), [&](OutputFile& file) { file.write(bytes); });
    const auto read = accepted([&] { return readTownFile(given); });
    if (!read) {
        return false;
    }
    const Town& town = *read->town;
    const TownFile asJson = readTownFile(
        saved(scratchPath("again.json"), [&](OutputFile& file) { writeTownFile(file, *read); }));
    promiseSameTown(town, *asJson.town);
    promise(asJson.seed == read->seed && asJson.note == read->note, "the seed and note read back");

    const TownFile asRoster = readTownFile(
        saved(scratchPath("again.csv"),
              [&](OutputFile& file) { writeRoster(file, town, town.startingHoldings()); }),
        std::span(town.preferences()).subspan(builtInPreferences().size()));
    promiseSameTown(town, *asRoster.town);
    return true;
}

} // namespace

const std::map<std::string, ParserProperty>& parserProperties() {
    static const std::map<std::string, ParserProperty> properties{
        {"answer", answerProperty},
        {"basket", basketProperty},
        {"csv", csvProperty},
        {"roster", [](std::string_view bytes) { return townProperty(bytes, "given.csv"); }},
        {"tower", towerProperty},
        {"town", [](std::string_view bytes) { return townProperty(bytes, "given.json"); }}};
    return properties;
}

} // namespace playbench::test
