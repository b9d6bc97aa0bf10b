#include "views/grading/teams/SourcePanel.h"

#include "models/engine/exercises/SampleSubmissions.h"

namespace playbench {

SourcePanel::SourcePanel() {
    column()->addWidget(m_file);
    column()->addWidget(m_view, 1);
    m_file->box()->setPlaceholderText(tr("No Java files"));
    connect(m_file, &Field::committed, this, [this] { showFile(0); });
}

void SourcePanel::showTeam(const Submission* team, const Marks* marks, bool isSample,
                           const QString& place) {
    const QStringList counted = marks != nullptr ? marks->countedFiles : QStringList();
    const QStringList shownFor =
        team != nullptr ? QStringList{team->team, team->fingerprint()} + counted : QStringList();
    if (std::exchange(m_shownFor, shownFor) == shownFor) {
        return;
    }
    m_isSample = isSample;
    m_sources = team != nullptr ? team->sources() : std::vector<JavaSource>();
    std::ranges::stable_partition(
        m_sources, [&](const JavaSource& source) { return counted.contains(source.path); });
    QComboBox* box = m_file->box();
    box->clear();
    for (const JavaSource& source : m_sources) {
        const QString name = UploadName(source.path.section('/', -1)).original;
        box->addItem(marks == nullptr || counted.contains(source.path)
                         ? name
                         : tr("%1 (not counted)").arg(name));
        box->setItemData(box->count() - 1, plainToolTip(source.path), Qt::ToolTipRole);
    }
    box->setCurrentIndex(0);
    showFile(0);
    goTo(place);
}

void SourcePanel::goTo(const QString& place) {
    if (const JavaSource* source = sourceAt(place, m_sources)) {
        m_file->box()->setCurrentIndex(static_cast<int>(source - m_sources.data()));
        showFile(place.section(':', -1).toInt());
    }
}

void SourcePanel::showFile(int line) {
    const QString text = m_sources.empty() ? QString() : m_sources.at(m_file->choice()).text;
    if (text.isEmpty()) {
        m_view->showLines({});
    } else {
        m_view->showLines(m_isSample ? sampleExcerpt(text, line) : numberLines(text));
    }
    m_view->goToLine(line);
}

} // namespace playbench
