#pragma once

#include "views/code/CodePane.h"
#include "views/page/Page.h"

#include <QPointer>

namespace playbench {

/// A page whose stage can be moved by the student's own code. It has the switch for that, and takes
/// their work when it is dropped.
class CodePage : public Page {
    Q_OBJECT

public:
    bool wants(const QString& path) const override { return MyWork::mayBeWork(path); }
    void open(const QString& path) override;

    /// Turns "My code" on, and plays out a failing case: the words of Outcome::stageCase after the
    /// first.
    void showCase(const QStringList& words);

    StageCode& code() const { return m_code; }

protected:
    CodePage(const QString& title, const QString& subtitle, QStringList rules, Stage stage,
             std::shared_ptr<MyWork> work);

    /// The code may not be ready yet.
    virtual void setUpCase(const QStringList& words) = 0;

    /// The page puts it in its stage.
    CodePane* pane() const { return m_pane; }

    /// Shows the widget only while "My code" is on; or only while it is off.
    void showWithCode(QWidget* widget, bool whileOn = true);

    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void keepFocus();

    StageCode& m_code;
    CodePane* m_pane;
    QPointer<QWidget> m_focused; // before the code was last compiled
};

} // namespace playbench
