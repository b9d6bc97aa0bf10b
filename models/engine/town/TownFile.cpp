#include "models/engine/town/TownFile.h"

#include "models/engine/formats/StrictJson.h"
#include "models/engine/formats/TextFile.h"
#include "models/engine/text/Wording.h"
#include "models/engine/town/Roster.h"
#include "rules/baskets/BasketText.h"
#include "rules/text/Spaces.h"
#include "rules/text/Text.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <cmath>

namespace playbench {
namespace {

constexpr auto townFormat = "playbench-town";

std::string jsonString(const std::string& text) {
    const QByteArray list =
        QJsonDocument(QJsonArray{QString::fromStdString(text)}).toJson(QJsonDocument::Compact);
    return list.sliced(1, list.size() - 2).toStdString();
}

/// Writes a JSON array by hand, because QJsonDocument would hold a million objects at once and sort
/// their keys.
template <typename Entry>
void writeList(BoundedWriter& writer, const std::string& key, std::size_t count, Entry entry) {
    writer.write(",\n  \"" + key + "\": [");
    for (std::size_t i = 0; i < count; ++i) {
        writer.write((i == 0 ? "\n    {" : ",\n    {") + entry(i) + "}");
    }
    writer.write(count == 0 ? "]" : "\n  ]");
}

Seed seedIn(const QJsonValue& value) {
    const qint64 seed = value.toInteger(-1);
    if (seed < 0 || seed > static_cast<qint64>(maxSeed)) {
        refuseKey("seed", QString("must be a whole number from 0 to %1, without quotes.")
                              .arg(countText(maxSeed)));
    }
    return static_cast<Seed>(seed);
}

std::string textAt(const QJsonObject& object, const QString& key) {
    const QJsonValue value = object[key];
    if (value.isUndefined()) {
        refuseKey(key, "is missing.");
    }
    return textIn(value, key).toStdString();
}

/// A misspelt "houses" would otherwise load as a town without any.
void refuseUnknownKeys(const QJsonObject& root) {
    const QStringList known{"format", "version", "note", "seed", "preferences", "kids", "houses"};
    for (const QString& key : root.keys()) {
        const QString suggestion = didYouMean(key, known);
        if (!known.contains(key) && !suggestion.isEmpty()) {
            throw inputError("Unknown key " + inQuotes(key) + "." + suggestion);
        }
    }
}

template <typename Read>
void readList(const QJsonObject& root, const char* key, Read read) {
    const QJsonValue list = root[key];
    std::uint64_t number = 0;
    for (const QJsonArray entries = list.isNull() ? QJsonArray() : arrayIn(list, key);
         const auto& entry : entries) {
        ++number;
        try {
            read(entry.toObject());
        } catch (const InputError& error) {
            throw InputError("Entry " + withCommas(number) + " of " + inQuotes(key) + ": " +
                             error.what());
        }
    }
}

TownFile readTownJson(const QJsonObject& root, const Heartbeat& heartbeat) {
    refuseUnknownKeys(root);
    auto town = std::make_shared<Town>();
    readList(root, "preferences", [&](const QJsonObject& entry) {
        town->addPreference(scriptedPreference(textAt(entry, "name"), textAt(entry, "script")));
    });
    readList(root, "kids", [&](const QJsonObject& kid) {
        heartbeat();
        const std::string name = textAt(kid, "name");
        town->addKid(name, findPreference(town->preferences(), textAt(kid, "preference")),
                     parseBasket(textAt(kid, "basket")));
    });
    readList(root, "houses", [&](const QJsonObject& house) {
        heartbeat();
        const std::string name = textAt(house, "name");
        town->addHouse(name, parseBasket(textAt(house, "basket")));
    });
    if (town->kidCount() == 0) {
        throw InputError("It lists no kids. A town needs at least one.");
    }
    return {town, root.contains("seed") ? std::optional(seedIn(root["seed"])) : std::nullopt,
            root["note"].isUndefined() || root["note"].isNull() ? std::string()
                                                                : textAt(root, "note")};
}

} // namespace

bool isTownFileName(const QString& path) {
    return townSuffixes.contains(path.section('.', -1), Qt::CaseInsensitive);
}

void writeTownFile(OutputFile& file, const TownFile& content) {
    const Town& town = *content.town;
    BoundedWriter writer(file);
    writer.write("{\n  \"format\": " + jsonString(townFormat) +
                 ",\n  \"version\": " + std::to_string(townFileVersion));
    writer.write(content.note.empty() ? "" : ",\n  \"note\": " + jsonString(content.note));
    writer.write(content.seed ? ",\n  \"seed\": " + std::to_string(*content.seed) : "");

    const auto scripts = town.scripts();
    writeList(writer, "preferences", scripts.size(), [&](std::size_t i) {
        return "\"name\": " + jsonString(scripts[i].name) +
               ", \"script\": " + jsonString(scripts[i].script);
    });
    const auto nameAndBasket = [&](TownRole role, std::size_t index) {
        const Resident who{role, static_cast<std::uint32_t>(index)};
        return "\"name\": " + jsonString(town.nameOf(who)) + ", \"basket\": " +
               jsonString(town.basket(town.startingHoldings().of(who)).toString());
    };
    writeList(writer, "kids", town.kidCount(), [&](std::size_t kid) {
        return nameAndBasket(TownRole::Kid, kid) +
               ", \"preference\": " + jsonString(town.preferenceOf(kid).name);
    });
    writeList(writer, "houses", town.houseCount(), std::bind_front(nameAndBasket, TownRole::House));
    writer.write("\n}\n");
}

TownFile readTownFile(const QString& path, std::span<const Preference> scripts,
                      const Heartbeat& heartbeat) {
    try {
        const QByteArray bytes = readTextFile(path);
        const std::string_view text(bytes.constData(), static_cast<std::size_t>(bytes.size()));
        const std::string_view opening = trimSpaces(text.substr(0, 65'536));
        if (opening.starts_with('{') || path.endsWith(".json", Qt::CaseInsensitive)) {
            return readTownJson(parseJsonFile(bytes, "a town file", townFormat, townFileVersion),
                                heartbeat);
        }
        return {.town = std::make_shared<Town>(readRoster(text, scripts, heartbeat)),
                .isRoster = true};
    } catch (const InputError& error) {
        throw inputError(path + ": " + messageOf(error));
    }
}

} // namespace playbench
