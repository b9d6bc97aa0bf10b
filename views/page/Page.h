#pragma once

#include "models/engine/code/ChosenFile.h"
#include "views/page/HelpCard.h"
#include "views/page/SavePicture.h"
#include "views/widgets/Card.h"
#include "views/widgets/Controls.h"

namespace playbench {

class Toast;

/// The base class of every page. It lays out a header, the main area, an optional
/// panel of settings, and the run bar (the row of controls at the bottom).
/// The current page's actions() appear in the File menu.
class Page : public QWidget {
    Q_OBJECT

public:
    Page(const QString& title, const QString& subtitle, QStringList rules);
    ~Page() override;

    /// Opens a file that was dropped, chosen or named on the command line. Errors are shown on the
    /// page.
    virtual void open(const ChosenFile& /*file*/) {}

    /// Returns whether this page, when it is current, opens a file in place of its usual page.
    virtual bool acceptsFile(const ChosenFile& /*file*/) const { return false; }

    /// Returns whether the page may be closed or reset. An override can first offer to save.
    virtual bool mayClose() { return true; }

    /// Returns the command line that reproduces this page's result, or an empty string if a setting
    /// is invalid. It may throw InputError to tell the user why there is no command.
    virtual QString command() { return {}; }

    /// Returns whether the page shows its "Copy as command" button.
    bool offersCommand() const { return !m_copyCommand->isHidden(); }
    void copyCommand();

    /// Returns the settings caption for a saved picture. By default it lists the panel's fields.
    virtual QString settingsText() const;

    /// Returns settingsText() of the page that contains `widget`, or an empty string if none does.
    static QString settingsTextFor(const QWidget& widget);

    /// Saves a picture of the main area as SVG or PNG. Throws std::runtime_error if that fails.
    void savePicture(const QString& path);
    void askToSavePicture();
    void copyPicture();

    /// Enters or leaves presentation mode, which shows only the main area and the run bar.
    void setPresenting(bool presenting);

    /// Expands or collapses the run bar. Its shortcuts still work while it is collapsed.
    void setRunBarShown(bool shown);
    QWidget* runBarWidget() const { return m_runBarWidget; }
    QWidget* mainAreaWidget() const { return m_mainAreaWidget; }

    /// Pops up the page's rules and keyboard shortcuts.
    void showHelp();

    /// Returns help for the keys from describeKeys(), the visible buttons, their menus and
    /// actions().
    QList<KeyHelp> keys() const;

    /// Shows a message near the bottom of the page for a few seconds.
    void announce(const QString& text);

signals:
    void offersCommandChanged();

    /// Emitted when the user clicks Present or Leave.
    void presentingToggled();

protected:
    /// Returns the layout for the page's main content.
    QVBoxLayout* mainArea() const { return m_mainArea; }

    /// Returns the layout for the row of controls at the bottom of the page.
    QHBoxLayout* runBar() const { return m_runBar; }

    /// Returns the layout of the settings panel at the right. The first call creates the panel.
    QVBoxLayout* panel();

    void setTitle(const QString& title);

    /// Puts a control between the subtitle and the header's own buttons.
    void addToHeader(QWidget* control);

    /// Hides or shows the settings panel. panel() must have been called first.
    void setPanelHidden(bool hidden);

    /// Hides a control in the main area, such as a tab bar, in presentations and in saved pictures.
    void hideWhenPresenting(QWidget* control) { m_mainAreaControls.append({control, true}); }

    /// Hides a control in the main area in saved pictures, but keeps it in presentations.
    void leaveOutOfPictures(QWidget* control) { m_mainAreaControls.append({control, false}); }

    /// Keeps the run bar visible in presentations, where it would otherwise hide.
    void keepRunBar() { m_keepsRunBar = true; }

    /// Calls `use` with the picture to save or copy. By default it shows the page's main area.
    virtual void withPicture(const std::function<void(const Picture&)>& use);

    /// Shows or hides "Copy as command". A page that offers it overrides command().
    void offerCommand(bool offered = true);

    /// Copies the command line that `write` returns to the clipboard, or announces why it cannot.
    void copyCommandFrom(const std::function<QString()>& write);

    /// Adds help for keys that are not the shortcut of any button or action.
    void describeKeys(const QList<KeyHelp>& keys) { m_keys << keys; }

    /// Makes the Tab key follow the order of the layouts. Call this after filling them.
    void updateTabOrder();

    /// Creates a model that the page destroys after its widgets. A data member would be destroyed
    /// before them.
    template <typename Model, typename... Arguments>
    Model& own(Arguments&&... arguments) {
        auto model = std::make_unique<Model>(std::forward<Arguments>(arguments)...);
        return static_cast<Model&>(*m_models.emplace_back(std::move(model)));
    }

private:
    /// A control in the page's main area. Saved pictures never show it.
    struct MainAreaControl {
        QWidget* widget;
        bool hidesWhenPresenting;
    };

    void buildHeader(const QString& subtitle);
    void updateMainAreaControls();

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
    QWidget* m_mainAreaWidget = new QWidget;
    QVBoxLayout* m_mainArea = new QVBoxLayout(m_mainAreaWidget);
    QList<MainAreaControl> m_mainAreaControls;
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
