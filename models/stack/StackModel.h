#pragma once

#include "models/support/TableModel.h"
#include "rules/stack/PureStack.h"

#include <string>

namespace playbench {

/// A PureStack of text. Row 0 is the top.
class StackModel : public TableModel {
    Q_OBJECT

public:
    explicit StackModel(QObject* parent = nullptr);

    const PureStack<std::string>& stack() const { return m_stack; }
    QString toString() const;

public slots:
    void push(const QString& element);
    void pop();
    void peek();
    void assign(const playbench::PureStack<std::string>& stack);

signals:
    /// Each call, as it would be written in a program, and what it returned.
    void returned(const QString& call, const QString& result);
    void threw(const QString& call, const QString& exception);
    void peeked();
    void changed();

private:
    std::size_t rows() const override { return m_stack.size(); }
    QString text(std::size_t row, int column) const override;
    void report(const QString& call, const EmptyStackError& error);

    PureStack<std::string> m_stack;
};

} // namespace playbench
