#pragma once

#include <QVBoxLayout>
#include <QWidget>

namespace playbench {

/// A rounded surface that holds a column of widgets.
class Card : public QWidget {
    Q_OBJECT

public:
    explicit Card(QWidget* content = nullptr);

    QVBoxLayout* column() const { return m_column; }

protected:
    /// Outside squares of this size at its corners, a card covers all that is behind it.
    static constexpr int cornerSize = 16;
    void paintEvent(QPaintEvent* event) override;

private:
    QVBoxLayout* m_column;
};

} // namespace playbench
