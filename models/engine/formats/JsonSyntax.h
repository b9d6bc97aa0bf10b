#pragma once

#include <QJsonDocument>

namespace playbench {

/// Parses JSON that a person may have edited, from UTF-8 text. Throws InputError with the line and
/// the cause. It also refuses two mistakes that Qt's parser accepts with a loss: a key given twice,
/// and a backslash that starts no escape.
QJsonDocument parseJson(const QByteArray& text);

} // namespace playbench
