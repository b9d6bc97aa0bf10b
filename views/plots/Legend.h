#pragma once

#include <QPen>
#include <QWidget>

#include <functional>
#include <vector>

namespace playbench {

/// A legend for a plot's lines. It wraps onto more rows when it is narrow.
class Legend : public QWidget {
    Q_OBJECT

public:
    struct Entry {
        QString name;
        std::function<QPen()> pen; ///< This is called at each paint, to follow the theme.
    };

    Legend();

    void setEntries(std::vector<Entry> entries);
    int heightForWidth(int width) const override;
    void paint(QPainter& painter, int width) const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    /// Returns each entry's rectangle when the legend is this wide.
    std::vector<QRect> places(int width) const;

    std::vector<Entry> m_entries;
};

} // namespace playbench
