#pragma once

#include <QJsonValue>
#include <QList>
#include <QString>

#include <optional>

namespace playbench {

/// What the fields of a student's object hold, as FieldPicture.java describes them.
struct FieldPicture {
    /// A field of a node that refers to another.
    struct Link {
        QString name;
        QString to; ///< a cell's key; empty for null
    };

    /// A slot, a node, or a gap that stands for many.
    struct Cell {
        QString key; ///< the same in every picture
        QString text;
        std::optional<int> index;
        bool isGap;
        QList<Link> links;
    };

    struct Column {
        enum class Kind { Array, List, Chain };

        Kind kind;
        QString name; ///< of its field; empty for a chain
        QString type; ///< "Object[10]"
        QList<Cell> cells;
    };

    /// A field that is not a column.
    struct Variable {
        QString name;
        QString text;
        QString to;               ///< the key of the node that it refers to
        std::optional<int> index; ///< an int's value
    };

    explicit FieldPicture(const QJsonValue& json);

    QList<Variable> variables;
    QList<Column> columns;

    /// The name of a link that leads from a node back to it; or empty.
    QString cycle() const;

    /// Whether a cell has this text; and whether one does, or might be in a part that is not drawn.
    bool shows(const QString& text) const;
    bool mayHold(const QString& text) const;

    /// All of it in words, for a screen reader.
    QString description() const;
};

} // namespace playbench
