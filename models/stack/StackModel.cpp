#include "models/stack/StackModel.h"

#include "models/engine/text/Wording.h"

namespace playbench {

StackModel::StackModel() : TableModel({{tr("Element")}}) {}

QString StackModel::toString() const {
    return qString(m_stack.toString());
}

void StackModel::push(const QString& element) {
    beginInsertRows({}, 0, 0);
    m_stack.push(element.toStdString());
    endInsertRows();
    emit changed();
}

void StackModel::pop() {
    if (!m_stack.isEmpty()) {
        beginRemoveRows({}, 0, 0);
        m_stack.pop();
        endRemoveRows();
        emit changed();
    }
}

void StackModel::peek() {
    if (!m_stack.isEmpty()) {
        emit peeked();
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

} // namespace playbench
