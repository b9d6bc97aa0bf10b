#include "views/cards/BenchPanels.h"

#include "rules/cards/Deck.h"
#include "views/cards/BenchCard.h"
#include "views/widgets/Field.h"

#include <QGridLayout>

namespace playbench {
namespace {

void addReadingRow(QGridLayout* rows, const BenchModel* bench, std::size_t reading) {
    QLabel* expression = makeCaption({}, theme::Type::Code, Tone::Muted);
    QLabel* value = makeLabel({}, theme::Type::Heading, Tone::Accent);
    QLabel* reason = makeLabel();
    const int row = static_cast<int>(reading);
    rows->addWidget(expression, row, 0);
    rows->addWidget(value, row, 1);
    rows->addWidget(reason, row, 2);
    rows->setRowMinimumHeight(row, 5 * theme::grid); // two lines, so the cards keep their size

    const auto show = [=] {
        const BenchModel::Reading now = bench->readings().at(reading);
        expression->setText(now.expression);
        value->setText(now.value);
        value->setAccessibleName(BenchTable::tr("%1 is %2").arg(now.expression, now.value));
        reason->setText(now.reason);
    };
    QObject::connect(bench, &BenchModel::changed, value, show);
    show();
}

void addCardFields(QVBoxLayout* column, BenchModel* bench, std::size_t which) {
    QStringList choices;
    for (const std::string_view each : deckSpecies) {
        choices << qString(each);
    }
    const QString letter = BenchModel::letterOf(which);
    auto* species = new ChoiceField(BenchSettings::tr("Species of %1").arg(letter), choices);
    auto* name = new TextField(BenchSettings::tr("Name of %1").arg(letter),
                               qString(bench->card(which).getName()));
    species->box()->setCurrentText(qString(bench->card(which).getType()));
    column->addWidget(species);
    column->addWidget(name);
    column->addSpacing(theme::grid);

    const auto set = [=] {
        bench->setCard(which, species->box()->currentText(), name->lineEdit()->text());
    };
    QObject::connect(species, &Field::committed, bench, set);
    QObject::connect(name->lineEdit(), &QLineEdit::textEdited, bench, set);
}

} // namespace

BenchTable::BenchTable(BenchModel* bench) {
    auto* cards = new QHBoxLayout;
    for (std::size_t which = 0; which < BenchModel::cardCount; ++which) {
        cards->addWidget(new BenchCard(bench, which));
    }
    auto* rows = new QGridLayout;
    rows->setContentsMargins(theme::grid, 0, theme::grid, 0);
    rows->setHorizontalSpacing(2 * theme::grid);
    rows->setVerticalSpacing(theme::grid / 2);
    rows->setColumnStretch(1, 4);
    rows->setColumnStretch(2, 5);
    for (std::size_t reading = 0; reading < bench->readings().size(); ++reading) {
        addReadingRow(rows, bench, reading);
    }
    column()->addLayout(cards, 1);
    column()->addLayout(rows);
}

BenchSettings::BenchSettings(BenchModel* bench) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(3 * theme::grid / 2);
    for (std::size_t which = 0; which < BenchModel::cardCount; ++which) {
        addCardFields(column, bench, which);
    }
    column->addWidget(makeLabel(tr("Make the cards equal, then flip one. Which answers change?"),
                                theme::Type::Body, Tone::Muted));
}

} // namespace playbench
