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
    void paintEvent(QPaintEvent* event) override;

private:
    QVBoxLayout* m_column;
};

} // namespace playbench
