#include "views/code/CodePage.h"

#include "views/theme/Painting.h"

namespace playbench {
namespace {

/// The "My code" toggle, drawn as a sliding switch with a label.
class CodeSwitch : public ClickOnEnter<QAbstractButton> {
public:
    CodeSwitch() {
        setText(CodePage::tr("My code"));
        setToolTip(CodePage::tr("Let your own Java move this page, in place of the rules"));
        setCheckable(true);
        setCursor(Qt::PointingHandCursor);
    }

    QSize sizeHint() const override {
        return {QFontMetrics(theme::font(theme::Type::Strong)).horizontalAdvance(text()) +
                    8 * theme::grid,
                theme::controlHeight};
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const theme::Colours& colours = theme::colours();
        QPainter painter(this);
        const QRectF track(theme::grid / 2.0, height() / 2.0 - 10, 38, 20);
        drawBox(painter, track, 10, isChecked() ? colours.accent : colours.sunken,
                isChecked() ? colours.accent : colours.muted);
        drawBox(
            painter,
            centredAt({isChecked() ? track.right() - 10 : track.left() + 10, track.center().y()},
                      {14, 14}),
            7, isChecked() ? colours.onAccent : colours.muted);
        drawText(painter, QRectF(rect()).adjusted(track.right() + theme::grid, 0, 0, 0), text(),
                 theme::Type::Strong, colours.text, Qt::AlignLeft | Qt::AlignVCenter);
    }
};

} // namespace

CodePage::CodePage(const QString& title, const QString& subtitle, QStringList rules, Stage stage,
                   std::shared_ptr<MyWork> work)
    : Page(title, subtitle, std::move(rules)), m_code(own<StageCode>(stage, std::move(work))),
      m_pane(new CodePane(&m_code)) {
    connect(&m_code, &StageCode::stateChanged, this, &CodePage::keepFocus);
    auto* toggle = new CodeSwitch;
    addToHeader(toggle);
    addShortcut(toggle, Qt::Key_F4);
    connect(toggle, &QAbstractButton::clicked, &m_code, &StageCode::setOn);
    connect(&m_code, &StageCode::stateChanged, toggle,
            [this, toggle] { toggle->setChecked(m_code.isOn()); });
}

void CodePage::open(const ChosenFile& file) {
    m_code.myWork().open(file.workPath);
    if (!m_code.isOn()) {
        announce(tr("%1 is now your work. Turn on My code to run it here.")
                     .arg(m_code.myWork().work().name()));
    }
}

void CodePage::showCase(const QStringList& words) {
    setUpCase(words);
    if (m_code.state() == StageCode::State::Waiting && m_code.whyNoSandbox().isEmpty()) {
        m_code.run();
    }
    m_code.setOn(true);
}

void CodePage::showWithCode(QWidget* widget, bool whileOn) {
    if (m_code.isOn() != whileOn) {
        widget->hide();
    }
    connect(&m_code, &StageCode::stateChanged, widget,
            [=, this] { widget->setVisible(m_code.isOn() == whileOn); });
}

/// Restores the keyboard focus after compiling, during which the page disables its controls.
void CodePage::keepFocus() {
    auto* button = qobject_cast<QPushButton*>(window()->focusWidget());
    if (!m_code.canAnswer() && button != nullptr && isAncestorOf(button)) {
        m_focused = button;
        mainAreaWidget()->setFocus();
    } else if (m_code.canAnswer() && m_focused) {
        QTimer::singleShot(0, this, [this, focused = std::exchange(m_focused, nullptr)] {
            if (focused && window()->focusWidget() == mainAreaWidget()) {
                focused->setFocus();
            }
        });
    }
}

void CodePage::showEvent(QShowEvent* event) {
    m_code.setShown(true);
    Page::showEvent(event);
}

void CodePage::hideEvent(QHideEvent* event) {
    m_code.setShown(false);
    Page::hideEvent(event);
}

} // namespace playbench
