#pragma once

#include <QJsonValue>
#include <QList>
#include <QString>

#include <optional>

namespace playbench {

/// A snapshot of the fields of a student's object, for drawing. FieldPicture.java produces it.
struct FieldPicture {
    /// A field of a linked node that refers to another node.
    struct Link {
        QString name;
        QString to; ///< a cell's key; empty for null
    };

    /// An array slot, a linked node, or a gap that stands for many omitted cells.
    struct Cell {
        QString key; ///< identifies the cell across pictures
        QString text;
        std::optional<int> index;
        bool isGap;
        QList<Link> links;
    };

    /// An array, a list or a chain of linked nodes, drawn as a column of cells.
    struct Column {
        enum class Kind { Array, List, Chain };

        Kind kind;
        QString name; ///< the field's name; empty for a chain
        QString type; ///< "Object[10]"
        QList<Cell> cells;
    };

    /// A field that is drawn as a single value or reference, not as a Column.
    struct Variable {
        QString name;
        QString text;
        QString to;               ///< the key of the node that it refers to
        std::optional<int> index; ///< an int's value
    };

    explicit FieldPicture(const QJsonValue& json);

    QList<Variable> variables;
    QList<Column> columns;

    /// Returns the name of a link field that forms a cycle, or an empty string if there is none.
    QString cycle() const;

    /// Returns whether a cell has exactly this text.
    bool shows(const QString& text) const;

    /// Returns whether `text` appears anywhere in the picture, or could be hidden in a gap.
    bool mayHold(const QString& text) const;

    /// Returns the whole picture as text, for a screen reader.
    QString description() const;
};

} // namespace playbench
