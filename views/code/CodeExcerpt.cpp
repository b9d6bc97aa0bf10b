#include "views/code/CodeExcerpt.h"

namespace playbench {

CodeExcerpt::CodeExcerpt(Qt::Orientation orientation) : m_orientation(orientation) {
    auto* both = new QBoxLayout(
        orientation == Qt::Horizontal ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom, this);
    both->setContentsMargins({});
    const auto addBox = [both](QWidget* box, QLabel* title, QWidget* text, int stretch) {
        title->setWordWrap(false);
        text->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        text->setMinimumHeight(4 * theme::grid);
        box->setLayout(makeColumn({title, {text, 1}}, 2));
        both->addWidget(box, stretch);
        box->hide();
    };
    addBox(m_sourceBox, m_place, m_source, 2);
    addBox(m_outputBox, m_outputTitle, m_output, 1);
    m_source->setLineWrapMode(QPlainTextEdit::WidgetWidth);
    m_output->setFont(m_source->font());
}

void CodeExcerpt::showLines(const QString& place, int lastLine, bool isWrong,
                            const std::vector<JavaSource>& sources) {
    const JavaSource* source = sourceAt(place, sources);
    m_sourceBox->setVisible(source != nullptr);
    if (source == nullptr) {
        return;
    }
    if (std::exchange(m_shownText, source->text) != source->text) {
        m_source->showLines(numberLines(source->text));
    }
    const int line = place.section(':', -1).toInt();
    if (line == 0) {
        m_place->setText(source->path);
    } else if (lastLine > 0) {
        m_place->setText(tr("%1: the method that was called, from line %2")
                             .arg(source->path, QString::number(line)));
    } else {
        m_place->setText(tr("%1, line %2").arg(source->path, QString::number(line)));
    }
    m_source->markLine(0);
    m_source->goToLines(line, std::max(line, lastLine), isWrong && lastLine == 0);
}

void CodeExcerpt::showOutput(const QString& title, const QString& text) {
    m_outputBox->setVisible(!text.isEmpty());
    m_outputTitle->setText(title);
    m_output->setReport(text);
    if (m_orientation == Qt::Vertical) {
        const auto lines = static_cast<int>(std::min<qsizetype>(text.trimmed().count('\n') + 1, 6));
        m_outputBox->setMaximumHeight((lines + 3) * m_output->fontMetrics().lineSpacing());
    }
}

} // namespace playbench
