#include "views/grading/teams/PointListDialog.h"

#include <QCompleter>

namespace playbench {

PointListDialog::PointListDialog(const Form& form, QList<NamedPoints> entries, Store store,
                                 QWidget* parent)
    : QDialog(parent), m_entries(std::move(entries)), m_store(std::move(store)),
      m_text(new TextField(form.textLabel, {})) {
    suggestIn(m_text, form.suggestions);
    m_list->setAccessibleName(form.title);
    m_list->setMaximumHeight(12 * theme::grid);
    for (const auto& [points, text] : m_entries) {
        m_list->addItem((form.takesAnySign ? signedPointsText(points) : pointsText(points)) +
                        "   " + text);
    }
    m_list->setCurrentRow(0);

    QPushButton* remove = makeButton("close", tr("Remove"));
    QPushButton* add = makeButton("plus", tr("Add"), Emphasis::Primary);
    QLabel* help = makeLabel(form.explanation, theme::Type::Body, Tone::Muted);
    setUpDialog(this, form.title,
                {help, m_list, {remove, 0, Qt::AlignLeft}, m_points, m_text, spacer}, add);
    m_list->setHidden(m_entries.isEmpty());
    remove->setHidden(m_entries.isEmpty());
    m_points->lineEdit()->setFocus();

    connect(add, &QPushButton::clicked, this,
            [this, anySign = form.takesAnySign] { this->add(anySign); });
    connect(remove, &QPushButton::clicked, this, [this] {
        m_entries.removeAt(m_list->currentRow());
        m_store(m_entries);
        accept();
    });
}

void PointListDialog::add(bool takesAnySign) {
    const auto points = m_points->attempt(
        [&] { return (takesAnySign ? parseAdjustment : parsePoints)(m_points->text()); });
    const auto store = [&] {
        const QString text = m_text->text().trimmed();
        if (text.isEmpty()) {
            throw InputError("Fill this in. The students will see it.");
        }
        m_store(m_entries + QList<NamedPoints>{{*points, text}});
    };
    if (points && m_text->tryAction(store)) {
        accept();
    }
}

void suggestIn(TextField* field, const QStringList& texts) {
    delete field->lineEdit()->completer();
    auto* completer = new QCompleter(texts, field);
    completer->setCaseSensitivity(Qt::CaseInsensitive);
    completer->setFilterMode(Qt::MatchContains);
    field->lineEdit()->setCompleter(completer);
}

} // namespace playbench
