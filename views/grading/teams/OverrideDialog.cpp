#include "views/grading/teams/OverrideDialog.h"

namespace playbench {

OverrideDialog::OverrideDialog(const Marks& marks, Decisions decisions, QWidget* parent)
    : QDialog(parent), m_marks(marks), m_decisions(std::move(decisions)) {
    QPushButton* apply = makeButton("check", tr("Set points"), Emphasis::Primary);
    setUpDialog(this, tr("Set points"),
                {makeLabel(marks.submission.team, theme::Type::Heading), m_item, m_found, m_points,
                 m_comment, spacer},
                apply, m_remove);

    connect(m_item, &Field::committed, this, &OverrideDialog::showItem);
    connect(m_remove, &QPushButton::clicked, this, [this] {
        m_decisions.overrides.remove(m_item->box()->currentText());
        conclude();
    });
    connect(apply, &QPushButton::clicked, this, [this] {
        if (const auto points =
                m_points->attempt([this] { return parsePoints(m_points->text()); })) {
            m_decisions.overrides[m_item->box()->currentText()] = {*points, m_comment->text()};
            conclude();
        }
    });

    for (const ItemMark& mark : marks.items) {
        m_item->box()->addItem(mark.item);
    }
    const auto likeliest = std::ranges::max_element(marks.items, {}, [](const ItemMark& mark) {
        return std::tuple(!mark.points, mark.isOverrideStale(), !mark.isFull());
    });
    m_item->box()->setCurrentIndex(static_cast<int>(likeliest - marks.items.begin()));
    showItem();
    m_points->lineEdit()->setFocus();
    m_points->lineEdit()->selectAll();
}

void OverrideDialog::showItem() {
    const ItemMark& mark = m_marks.items.at(static_cast<std::size_t>(m_item->choice()));
    m_found->setText(
        tr("Worth %1. %2")
            .arg(pointsText(mark.most),
                 mark.outcomes.empty() ? QString() : mark.outcomes.front().summary.left(200)));
    m_points->setText(pointsText(mark.points));
    m_comment->setText(mark.override.value_or(Override()).comment);
    m_remove->setEnabled(mark.override.has_value());
}

void OverrideDialog::conclude() {
    emit decided(m_decisions);
    accept();
}

} // namespace playbench
