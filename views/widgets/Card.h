#pragma once

#include <QVBoxLayout>
#include <QWidget>

namespace playbench {

/// A panel with rounded corners that lays out its child widgets in a column.
class Card : public QWidget {
    Q_OBJECT

public:
    explicit Card(QWidget* content = nullptr);

    QVBoxLayout* column() const { return m_column; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QVBoxLayout* m_column;
};

} // namespace playbench
