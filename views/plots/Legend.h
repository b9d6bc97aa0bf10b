#pragma once

#include <QPen>
#include <QWidget>

#include <functional>
#include <vector>

namespace playbench {

/// The key to a plot's lines. It flows on to more rows when it is narrow.
class Legend : public QWidget {
    Q_OBJECT

public:
    struct Entry {
        QString name;
        std::function<QPen()> pen; ///< asked when painting, so that it follows the theme
    };

    Legend();

    void setEntries(std::vector<Entry> entries);
    int heightForWidth(int width) const override;
    void paint(QPainter& painter, int width) const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::vector<QRect> places(int width) const;

    std::vector<Entry> m_entries;
};

} // namespace playbench
