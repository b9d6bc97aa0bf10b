#pragma once

#include "models/support/TableModel.h"
#include "rules/stack/PureStack.h"

#include <string>

namespace playbench {

/// A table model that holds a PureStack of strings. Row 0 is the top.
class StackModel : public TableModel {
    Q_OBJECT

public:
    StackModel();

    const PureStack<std::string>& stack() const { return m_stack; }
    QString toString() const;

public slots:
    void push(const QString& element);

    /// Removes the top element. Does nothing if the stack is empty.
    void pop();

    /// Emits peeked(), so that a view can animate the top element. Does nothing on an empty stack.
    void peek();
    void assign(const playbench::PureStack<std::string>& stack);

signals:
    void peeked();
    void changed();

private:
    std::size_t rows() const override { return m_stack.size(); }
    QString text(std::size_t row, int column) const override;

    PureStack<std::string> m_stack;
};

} // namespace playbench
