#pragma once

#include "views/page/Page.h"

#include <QGraphicsView>
#include <QTimer>

namespace playbench {

/// Shows one page's stage, magnified to fill the view, and works its run bar from a clicker's keys.
class Presenter : public QGraphicsView {
    Q_OBJECT

public:
    Presenter();

    /// Takes the page out of its window, until release(). It holds one at a time.
    void present(Page* page);

    /// Gives the page back, without a parent. Null when there is none.
    Page* release();

    Page* page() const { return m_page; }

signals:
    void leaveWanted();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    bool focusNextPrevChild(bool next) override;

private:
    void fitPage();
    void showRunBar();
    bool isWantedByFocus(const QKeyEvent& event) const;

    Page* m_page = nullptr;
    QTimer m_barTimer;
};

} // namespace playbench
