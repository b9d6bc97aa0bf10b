#include "views/town/edit/PreferencesPanel.h"

#include "models/engine/town/ScriptRunner.h"
#include "views/town/TownArt.h"

namespace playbench {
namespace {

// Rows of the "Give it to" list: nobody, everybody, and then the kids of each preference.
constexpr int everyKid = 1;
constexpr int firstGroup = 2;

} // namespace

PreferencesPanel::PreferencesPanel(TownModel* town, TownDocument* document)
    : m_town(town), m_document(document) {
    layOut();
    m_checkTimer.setSingleShot(true);
    m_checkTimer.setInterval(400);
    connect(&m_checkTimer, &QTimer::timeout, this, &PreferencesPanel::check);
    connect(m_editor, &QPlainTextEdit::textChanged, this, &PreferencesPanel::noteTyping);
    connect(m_source, &Field::committed, this, &PreferencesPanel::showChosen);
    connect(m_keep, &QPushButton::clicked, this, &PreferencesPanel::keep);
    connect(m_remove, &QPushButton::clicked, this, [this] {
        m_document->edit([name = chosen().name](TownDraft& draft) {
            draft.removePreference(findPreference(draft.preferences, name));
        });
    });
    connect(town, &TownModel::restarted, this, &PreferencesPanel::showTown);
    connect(town->tasks(), &TaskQueue::failed, this, [this] { m_pendingName.clear(); });
    connect(town->tasks(), &TaskQueue::stopped, this, [this] { m_pendingName.clear(); });
    connect(&m_tasks, &TaskQueue::failed, this,
            [this](const QString& message) { showCheck({.message = message}); });
    showTown();
}

void PreferencesPanel::layOut() {
    QLabel* hint =
        makeLabel(tr("A basket has a count, a fruit (\"apples\" or \"oranges\") and a colour."),
                  theme::Type::Body, Tone::Muted);
    QLayout* names = makeRow({{m_source, 1, Qt::AlignTop}, {m_name, 1, Qt::AlignTop}});
    QLayout* actions =
        makeRow({{m_recipients, 1}, {m_keep, 0, Qt::AlignBottom}, {m_remove, 0, Qt::AlignBottom}});
    QLayout* code = makeColumn({names, {m_editor, 1}, hint, m_finding, actions}, theme::grid);

    QLabel* pair = makeLabel();
    pair->setAlignment(Qt::AlignTop);
    pair->setFixedHeight(2 * pair->fontMetrics().lineSpacing() + 2);
    connect(m_grid, &VerdictGrid::described, pair, &QLabel::setText);
    Legend* legend = makeVerdictLegend(
        [](Verdict verdict) { return verdictSign(verdict) + ' ' + qString(toText(verdict)); });
    QLayout* verdicts = makeColumn({{m_grid, 1}, legend, pair, m_coverage}, theme::grid);
    column()->addLayout(makeRow({{code, 3}, {verdicts, 2}}, 2 * theme::grid));
}

const Preference& PreferencesPanel::chosen() const {
    return m_town->town().preferences().at(static_cast<std::size_t>(m_source->choice()));
}

void PreferencesPanel::showTown() {
    QStringList names;
    QStringList recipients{tr("Nobody new"), tr("Every kid")};
    for (const Preference& preference : m_town->town().preferences()) {
        names << qString(preference.name);
        recipients << tr("Kids with %1").arg(names.back());
    }
    // A script that is new to the list is the one the user will want to see.
    const bool newScript = m_town->town().preferences().back().isScripted() &&
                           m_source->box()->findText(names.back()) < 0;
    QString wanted = newScript ? names.back() : m_shown;
    if (!m_pendingName.isEmpty()) {
        m_drafts.remove(m_shown);
        wanted = std::exchange(m_pendingName, {});
    }
    if (!m_town->isPlayable()) {
        wanted = qString(m_town->run()->faults().front().name);
    }
    // If a draft's preference was removed, move the draft to a preference that has no draft.
    for (const QString& origin : m_drafts.keys()) {
        const auto home = std::ranges::find_if(
            names, [&](const QString& name) { return !m_drafts.contains(name); });
        if (!names.contains(origin) && home != names.end()) {
            m_drafts.insert(*home, m_drafts.take(origin));
            wanted = wanted == origin ? *home : wanted;
        }
    }
    setChoices(m_source->box(), names, wanted);
    setChoices(m_recipients->box(), recipients);
    showChosen();
}

void PreferencesPanel::showChosen() {
    const QString name = qString(chosen().name);
    if (std::exchange(m_shown, name) != name) {
        m_name->setText(chosen().isScripted() ? name : "my-" + name);
    }
    if (const QString script = m_drafts.value(name, qString(scriptOf(chosen())));
        script != m_editor->toPlainText()) {
        const QSignalBlocker notTyped(m_editor);
        m_editor->setPlainText(script);
    }
    m_remove->setEnabled(chosen().isScripted());
    check();
}

void PreferencesPanel::noteTyping() {
    m_drafts[m_shown] = m_editor->toPlainText();
    if (m_drafts[m_shown] == qString(scriptOf(chosen()))) {
        m_drafts.remove(m_shown);
    }
    m_keep->setEnabled(false);
    m_tasks.stop();
    m_checkTimer.start();
}

void PreferencesPanel::check() {
    if (!isVisible()) {
        return;
    }
    m_keep->setEnabled(false);
    m_finding->setText(tr("Checking…"));
    setTone(m_finding, Tone::Muted);
    const auto named =
        m_name->attempt([this] { return scriptedPreference(m_name->text().toStdString(), " "); });
    m_tasks.replace([this, town = m_town->sharedTown(), name = named ? named->name : "unnamed",
                     script = m_editor->toPlainText().toStdString()](const JobControl& control) {
        return [this, result = checkPreference(scriptedPreference(name, script), *town, control)] {
            showCheck(result);
        };
    });
}

void PreferencesPanel::showCheck(const PreferenceCheck& check) {
    m_finding->setText(check.message);
    setTone(m_finding,
            check.finding == PreferenceCheck::Finding::Sound ? Tone::Good : Tone::Danger);
    m_coverage->setText(check.coverage);
    m_editor->markLine(check.line);
    m_grid->setVerdicts(check.baskets, check.verdicts);
    m_keep->setEnabled(check.finding != PreferenceCheck::Finding::Broken);
}

void PreferencesPanel::keep() {
    const auto written = m_name->attempt([this] {
        Preference own =
            scriptedPreference(m_name->text().toStdString(), m_editor->toPlainText().toStdString());
        // Only the script in the editor may be overwritten.
        if (!chosen().isScripted() || own.name != chosen().name) {
            checkNameIsFree(m_town->town().preferences(), own.name);
        }
        return own;
    });
    if (!written) {
        return;
    }
    m_pendingName = qString(written->name);
    m_document->edit([written, recipients = m_recipients->choice()](TownDraft& draft) {
        const PreferenceId kept = draft.addOrReplacePreference(*written);
        for (TownDraft::Row& kid : draft.kids) {
            if (recipients == everyKid || recipients == firstGroup + kid.preference) {
                kid.preference = kept;
            }
        }
    });
}

} // namespace playbench
