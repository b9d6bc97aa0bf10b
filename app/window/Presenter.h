#pragma once

#include "views/page/Page.h"

#include <QGraphicsView>
#include <QTimer>

namespace playbench {

/// Shows one page's main area, magnified to fill the view. It maps a presentation remote's keys to
/// the page's run bar.
class Presenter : public QGraphicsView {
    Q_OBJECT

public:
    Presenter();

    /// Takes `page` out of its window and shows it until release(). Only one page is held at a
    /// time.
    void present(Page* page);

    /// Stops presenting and returns the page, which has no parent. Returns null if there is none.
    Page* release();

    Page* page() const { return m_page; }

signals:
    /// Emitted when the user presses Esc to end the presentation.
    void leaveRequested();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    bool focusNextPrevChild(bool next) override;

private:
    void fitPage();
    void showRunBar();
    /// Returns whether the focused widget uses this key itself.
    bool isWantedByFocus(const QKeyEvent& event) const;

    Page* m_page = nullptr;
    QTimer m_barTimer;
};

} // namespace playbench
