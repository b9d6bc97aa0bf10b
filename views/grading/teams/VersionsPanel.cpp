#include "views/grading/teams/VersionsPanel.h"

#include <QScrollBar>

namespace playbench {

VersionsPanel::VersionsPanel() {
    auto* sides = new QHBoxLayout;
    column()->addWidget(m_summary);
    column()->addLayout(sides, 1);
    for (const Side& side : m_sides) {
        sides->addLayout(makeColumn({side.version, {side.view, 1}, side.use}), 1);
        const bool isLeft = &side == m_sides.data();
        addShortcut(side.use, Qt::ALT | (isLeft ? Qt::Key_Left : Qt::Key_Right));
        connect(side.version, &Field::committed, this, &VersionsPanel::compare);
        connect(side.use, &QPushButton::clicked, this,
                [this, &side] { emit chosen(QString(m_paths.at(side.version->choice()))); });
        const SourceView* other = m_sides.at(isLeft ? 1 : 0).view;
        connect(side.view->verticalScrollBar(), &QScrollBar::valueChanged,
                other->verticalScrollBar(), &QScrollBar::setValue);
        connect(side.view->horizontalScrollBar(), &QScrollBar::actionTriggered, other,
                [&side, other] {
                    other->horizontalScrollBar()->setValue(
                        side.view->horizontalScrollBar()->sliderPosition());
                });
    }
}

void VersionsPanel::showVersions(const Submission& team, const QStringList& paths) {
    QStringList texts;
    QStringList labels;
    for (const QString& path : paths) {
        texts << qUncompress(team.packed[path]);
        labels << (team.lateFiles.contains(path) ? tr("Late: %1").arg(path) : path);
    }
    if (paths == m_paths && texts == m_texts) {
        return;
    }
    m_paths = paths;
    m_texts = texts;
    for (int version = 0; const Side& side : m_sides) {
        side.version->box()->clear();
        side.version->box()->addItems(labels);
        side.version->box()->setCurrentIndex(version++);
    }
    compare();
}

void VersionsPanel::compare() {
    const auto [left, right] = compareLines(m_texts.at(m_sides[0].version->choice()),
                                            m_texts.at(m_sides[1].version->choice()));
    std::uint64_t places = 0;
    for (qsizetype row = 0; row < left.size(); ++row) {
        const auto differs = [&a = left, &b = right](qsizetype at) {
            return a.value(at).differs || b.value(at).differs;
        };
        places += differs(row) && !differs(row - 1) ? 1 : 0;
    }
    m_summary->setText(tr("Which version counts? These two differ in %1, marked with *.")
                           .arg(countText(places, "place")));
    m_sides[0].view->showLines(left);
    m_sides[1].view->showLines(right);
    for (const Side& side : m_sides) {
        side.version->box()->setToolTip(plainToolTip(side.version->box()->currentText()));
    }
}

} // namespace playbench
