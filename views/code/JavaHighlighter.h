#pragma once

#include <QSyntaxHighlighter>

namespace playbench {

/// Colours Java's keywords, literals and comments. It only paints: the text stays as it is.
class JavaHighlighter : public QSyntaxHighlighter {
    Q_OBJECT

public:
    using QSyntaxHighlighter::QSyntaxHighlighter;

protected:
    void highlightBlock(const QString& text) override;
};

} // namespace playbench
