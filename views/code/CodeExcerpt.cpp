#include "views/code/CodeExcerpt.h"

namespace playbench {

CodeExcerpt::CodeExcerpt(Qt::Orientation orientation) {
    auto* both = new QBoxLayout(
        orientation == Qt::Horizontal ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom, this);
    both->setContentsMargins({});
    const auto addBox = [both](QWidget* box, QLabel* title, QWidget* text, int stretch) {
        auto* column = new QVBoxLayout(box);
        column->setContentsMargins({});
        column->setSpacing(2);
        title->setWordWrap(false);
        text->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        text->setMinimumHeight(4 * theme::grid);
        column->addWidget(title);
        column->addWidget(text, 1);
        both->addWidget(box, stretch);
        box->hide();
    };
    addBox(m_sourceBox, m_place, m_source, 2);
    addBox(m_outputBox, m_outputTitle, m_output, 1);
    m_output->setFont(m_source->font());
}

void CodeExcerpt::showLine(const QString& place, const std::vector<JavaSource>& sources) {
    const JavaSource* source = sourceAt(place, sources);
    m_sourceBox->setVisible(source != nullptr);
    if (source == nullptr) {
        return;
    }
    if (std::exchange(m_shownText, source->text) != source->text) {
        m_source->showLines(numberLines(source->text));
    }
    const int line = place.section(':', -1).toInt();
    m_place->setText(line > 0 ? tr("%1, line %2").arg(source->path, QString::number(line))
                              : source->path);
    m_source->markLine(0);
    m_source->goToLine(line);
}

void CodeExcerpt::showOutput(const QString& title, const QString& text) {
    m_outputBox->setVisible(!text.isEmpty());
    m_outputTitle->setText(title);
    m_output->setReport(text);
}

} // namespace playbench
