#include "models/engine/code/stages/FieldPicture.h"

#include "models/engine/text/Wording.h"

#include <QHash>
#include <QJsonArray>

namespace playbench {
namespace {

QString pictureText(const QJsonValue& json, const char* key) {
    return printable(json[key].toString());
}

std::optional<int> indexIn(const QJsonValue& json) {
    return json["index"].isDouble() ? std::optional(json["index"].toInt()) : std::nullopt;
}

FieldPicture::Column::Kind columnKind(const QJsonValue& name) {
    using Kind = FieldPicture::Column::Kind;
    if (name == "array") {
        return Kind::Array;
    }
    return name == "list" ? Kind::List : Kind::Chain;
}

FieldPicture::Cell pictureCell(const QJsonValue& json) {
    FieldPicture::Cell cell{pictureText(json, "key"),
                            pictureText(json, "text"),
                            indexIn(json),
                            json["is_gap"].toBool(),
                            {}};
    for (const QJsonValue link : json["links"].toArray()) {
        cell.links.append({pictureText(link, "name"), pictureText(link, "to")});
    }
    return cell;
}

} // namespace

FieldPicture::FieldPicture(const QJsonValue& json) {
    for (const QJsonValue variable : json["variables"].toArray()) {
        variables.append({pictureText(variable, "name"), pictureText(variable, "text"),
                          pictureText(variable, "to"), indexIn(variable)});
    }
    for (const QJsonValue column : json["columns"].toArray()) {
        columns.append({columnKind(column["kind"]),
                        pictureText(column, "name"),
                        pictureText(column, "type"),
                        {}});
        for (const QJsonValue cell : column["cells"].toArray()) {
            columns.back().cells << pictureCell(cell);
        }
    }
}

QString FieldPicture::cycle() const {
    QHash<std::pair<QString, QString>, QString> next; // by a node and a link's name
    for (const Column& column : columns) {
        for (const Cell& cell : column.cells) {
            for (const Link& link : cell.links) {
                next[{cell.key, link.name}] = link.to;
            }
        }
    }
    for (const auto& [start, link] : next.keys()) {
        QString node = start;
        for (qsizetype step = 0; step < next.size(); ++step) {
            node = next.value({node, link});
            if (node == start) {
                return link;
            }
        }
    }
    return {};
}

bool FieldPicture::shows(const QString& text) const {
    return std::ranges::any_of(columns, [&](const Column& column) {
        return std::ranges::count(column.cells, text, &Cell::text) > 0;
    });
}

bool FieldPicture::mayHold(const QString& text) const {
    return description().contains(text) || std::ranges::any_of(columns, [](const Column& column) {
               return std::ranges::any_of(column.cells, &Cell::isGap);
           });
}

QString FieldPicture::description() const {
    QStringList parts;
    for (const Variable& variable : variables) {
        parts << variable.name + " = " + variable.text;
    }
    for (const Column& column : columns) {
        QStringList texts;
        for (const Cell& cell : column.cells) {
            texts << (cell.isGap ? "…" : cell.text);
        }
        parts << (column.kind == Column::Kind::Chain
                      ? texts.join(" → ")
                      : column.name + " = [" + texts.join(", ") + ']');
    }
    return parts.join("; ");
}

} // namespace playbench
