#pragma once

#include "views/page/HelpCard.h"
#include "views/page/SavePicture.h"
#include "views/widgets/Card.h"
#include "views/widgets/Controls.h"

namespace playbench {

class Toast;

/// The frame of every page: a title with the rules a click away, the stage, one narrow panel of
/// settings, and the run bar.
class Page : public QWidget {
    Q_OBJECT

public:
    Page(const QString& title, const QString& subtitle, QStringList rules);
    ~Page() override;

    /// Takes a file that was dropped, chosen or named on the command line. A problem with it is
    /// shown on the page. A page's actions() appear in the File menu while it is on show.
    virtual void open(const QString& /*path*/) {}

    /// Lets the page on show claim a file that would otherwise go to another.
    virtual bool wants(const QString& /*path*/) const { return false; }

    /// Whether wants() also holds for a folder or zip with the work of several people.
    virtual bool takesDownloads() const { return false; }

    /// Asked before the window closes or the page is reset, so that it can offer to save.
    virtual bool mayClose() { return true; }

    /// The command line that gives this page's result for its current settings. Empty when a
    /// setting is wrong. An InputError is shown to the user, to say why there is no command.
    virtual QString command() { return {}; }

    bool offersCommand() const { return !m_copyCommand->isHidden(); }
    void copyCommand();

    /// What a saved picture says of the settings: those of the panel, unless a page knows better.
    virtual QString settingsText() const;

    /// That of the page which holds this widget, if any does.
    static QString settingsAround(const QWidget& widget);

    /// Of the stage. The first throws std::runtime_error.
    void savePicture(const QString& path);
    void askToSavePicture();
    void copyPicture();

    /// Leaves only the stage, with the run bar over its foot.
    void setPresenting(bool presenting);

    /// A bar that is put away still answers to its keys.
    void setRunBarShown(bool shown);
    QWidget* runBarWidget() const { return m_runBarWidget; }
    QWidget* stageWidget() const { return m_stageWidget; }

    /// Shows the rules and the keys.
    void showHelp();

    /// Those of describeKeys, of the buttons on show with their menus, and of actions().
    QList<KeyHelp> keys() const;

    /// Says something in passing, over the foot of the page.
    void announce(const QString& text);

signals:
    void offersCommandChanged();
    void presentingToggled();

protected:
    QVBoxLayout* stage() const { return m_stage; }
    QHBoxLayout* runBar() const { return m_runBar; }

    /// A page that never asks for the panel has none, and a wider stage.
    QVBoxLayout* panel();

    void setTitle(const QString& title);

    /// Puts a control between the subtitle and the header's own buttons.
    void addToHeader(QWidget* control);

    /// Gives the panel's room to the stage. There must be a panel.
    void setPanelHidden(bool hidden);

    /// For controls on the stage, such as its tabs. They are left out of its picture too.
    void hideWhenPresenting(QWidget* control) { m_stageControls.append({control, true}); }

    /// For controls on the stage that a presenter needs.
    void leaveOutOfPictures(QWidget* control) { m_stageControls.append({control, false}); }

    /// In a presentation the run bar then stays, under the stage.
    void keepRunBar() { m_keepsRunBar = true; }

    /// Gives `use` the picture to save or copy: that of the stage, unless a page knows better.
    virtual void withPicture(const std::function<void(const Picture&)>& use);

    /// Shows or hides "Copy as command". A page that offers it overrides command().
    void offerCommand(bool offered = true);

    /// As copyCommand(), for a command that gives one part of the page.
    void copyCommandFrom(const std::function<QString()>& write);

    /// Adds to the help the keys that no button or action tells of.
    void describeKeys(const QList<KeyHelp>& keys) { m_keys << keys; }

    /// Tab follows the order of the layouts. Call this when they are filled.
    void orderTabs();

    /// Makes a model that outlives the page's widgets, as a member would not.
    template <typename Model, typename... Arguments>
    Model& own(Arguments&&... arguments) {
        auto model = std::make_unique<Model>(std::forward<Arguments>(arguments)...);
        return static_cast<Model&>(*m_models.emplace_back(std::move(model)));
    }

private:
    /// A control on the stage. Saved pictures never show it.
    struct StageControl {
        QWidget* widget;
        bool hidesWhenPresenting;
    };

    void buildHeader(const QString& subtitle);
    void updateStageControls();

    std::vector<std::unique_ptr<QObject>> m_models;
    QStringList m_rules;
    QList<KeyHelp> m_keys;
    QLabel* m_title = makeCaption({}, theme::Type::Title);
    QPushButton* m_copyCommand = makeButton("terminal", tr("Copy as command"));
    QPushButton* m_help = makeButton("help", tr("Rules"));
    QPushButton* m_leave = makeButton("close", tr("Leave (Esc)"));
    QGridLayout* m_frame = new QGridLayout(this);
    QWidget* m_header = new QWidget;
    QHBoxLayout* m_body = new QHBoxLayout;
    QWidget* m_stageWidget = new QWidget;
    QVBoxLayout* m_stage = new QVBoxLayout(m_stageWidget);
    QList<StageControl> m_stageControls;
    QVBoxLayout* m_panel = nullptr;
    QWidget* m_panelCard = nullptr;
    QWidget* m_runBarWidget = new QWidget;
    QHBoxLayout* m_runBar = new QHBoxLayout;
    bool m_panelHidden = false;
    bool m_presenting = false;
    bool m_keepsRunBar = false;
    Toast* m_toast;
};

} // namespace playbench
