#include "models/stack/StackModel.h"

#include "models/engine/text/Wording.h"

namespace playbench {
namespace {

QString literal(const std::string& element) {
    return '"' + qString(element).replace('\\', "\\\\").replace('"', "\\\"") + '"';
}

} // namespace

StackModel::StackModel(QObject* parent) : TableModel({{tr("Element")}}, parent) {}

QString StackModel::toString() const {
    return qString(m_stack.toString());
}

void StackModel::push(const QString& element) {
    beginInsertRows({}, 0, 0);
    m_stack.push(element.toStdString());
    endInsertRows();
    emit returned("push(" + literal(m_stack.peek()) + ")", {});
    emit changed();
}

void StackModel::pop() {
    try {
        // A row that is not there must not be announced; on an empty stack, pop throws.
        if (!m_stack.isEmpty()) {
            beginRemoveRows({}, 0, 0);
        }
        const std::string top = m_stack.pop();
        endRemoveRows();
        emit returned("pop()", literal(top));
        emit changed();
    } catch (const EmptyStackError& error) {
        report("pop()", error);
    }
}

void StackModel::peek() {
    try {
        emit returned("peek()", literal(m_stack.peek()));
        emit peeked();
    } catch (const EmptyStackError& error) {
        report("peek()", error);
    }
}

void StackModel::assign(const PureStack<std::string>& stack) {
    beginResetModel();
    m_stack = stack;
    endResetModel();
    emit changed();
}

QString StackModel::text(std::size_t row, int /*column*/) const {
    return qString(m_stack.view().below(row).peek());
}

void StackModel::report(const QString& call, const EmptyStackError& error) {
    emit threw(call, "EmptyStackError: " + qString(error.what()));
}

} // namespace playbench
