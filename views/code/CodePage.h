#pragma once

#include "views/code/CodePane.h"
#include "views/page/Page.h"

#include <QPointer>

namespace playbench {

/// The base class of pages that can run the student's own code in place of the built-in rules. It
/// adds the "My code" switch, and accepts dropped work.
class CodePage : public Page {
    Q_OBJECT

public:
    bool acceptsFile(const ChosenFile& file) const override { return file.mayBeWork(); }
    void open(const ChosenFile& file) override;

    /// Turns "My code" on, and replays a failing test case. `words` is Outcome::stageCase without
    /// its first element.
    void showCase(const QStringList& words);

    StageCode& code() const { return m_code; }

protected:
    CodePage(const QString& title, const QString& subtitle, QStringList rules, Stage stage,
             std::shared_ptr<MyWork> work);

    /// Sets the page up to replay the failing test case in `words`. The student's code may not be
    /// compiled yet.
    virtual void setUpCase(const QStringList& words) = 0;

    /// Returns the CodePane, which the subclass must add to its layout.
    CodePane* pane() const { return m_pane; }

    /// Shows `widget` only while "My code" is on, or only while it is off if `whileOn` is false.
    void showWithCode(QWidget* widget, bool whileOn = true);

    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void keepFocus();

    StageCode& m_code;
    CodePane* m_pane;
    QPointer<QWidget> m_focused; // the widget that had the focus before compiling
};

} // namespace playbench
