#pragma once

#include "views/widgets/Card.h"
#include "views/widgets/Controls.h"

namespace playbench {

/// The frame of every page: a title with the rules a click away, the stage, one narrow panel of
/// settings, and the run bar.
class Page : public QWidget {
    Q_OBJECT

public:
    Page(const QString& title, const QString& subtitle, const QStringList& rules);

    /// Takes a file that was dropped, chosen or named on the command line. A problem with it is
    /// shown on the page. A page's actions() appear in the File menu while it is on show.
    virtual void open(const QString& /*path*/) {}

    /// Lets the page on show claim a file that would otherwise go to another.
    virtual bool wants(const QString& /*path*/) const { return false; }

    /// Asked before the window closes, so that a page can offer to save.
    virtual bool mayClose() { return true; }

protected:
    QVBoxLayout* stage() const { return m_stage; }
    QHBoxLayout* runBar() const { return m_runBar; }

    /// A page that never asks for the panel has none, and a wider stage.
    QVBoxLayout* panel();

    /// Adds widgets to the panel, side by side.
    void addSetting(std::initializer_list<QWidget*> row);

    /// Tab follows the order of the layouts. Call this when they are filled.
    void orderTabs();

    /// Deletes the widgets. A page whose model is a member calls this from its destructor,
    /// because Qt would delete them only after that model has gone.
    void dismantle();

private:
    void showRules(const QStringList& rules, const QWidget* anchor);

    QHBoxLayout* m_body;
    QVBoxLayout* m_stage;
    QVBoxLayout* m_panel = nullptr;
    QHBoxLayout* m_runBar;
};

} // namespace playbench
