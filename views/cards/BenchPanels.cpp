#include "views/cards/BenchPanels.h"

#include "rules/cards/Deck.h"
#include "views/cards/BenchCard.h"
#include "views/code/ResultList.h"
#include "views/widgets/Field.h"

namespace playbench {
namespace {

void addCardFields(QVBoxLayout* column, BenchModel* bench, std::size_t which) {
    using Source = CardRecipe::Source;
    const QString letter = BenchModel::letterOf(which);
    auto* species = new ChoiceField(BenchSettings::tr("Species of %1").arg(letter), {});
    auto* name = new TextField(BenchSettings::tr("Name of %1").arg(letter), {});
    QComboBox* box = species->box();
    for (const std::string_view each : deckSpecies) {
        box->addItem(qString(each), static_cast<int>(Source::Forneymon));
    }
    box->addItem(BenchSettings::tr("None: the default card"), static_cast<int>(Source::Default));
    box->addItem("null", static_cast<int>(Source::Null));
    name->lineEdit()->setMaxLength(200);
    column->addWidget(species);
    column->addWidget(name);
    column->addSpacing(theme::grid);

    const auto set = [=] {
        const auto source = static_cast<Source>(box->currentData().toInt());
        name->setEnabled(source == Source::Forneymon);
        bench->setCard(which, source, box->currentText(), name->text());
    };
    const auto show = [=] {
        const CardRecipe& recipe = bench->recipe(which);
        const bool hasForneymon =
            recipe.source == Source::Forneymon || recipe.source == Source::Hurt;
        if (hasForneymon && box->findText(recipe.species) < 0) {
            box->insertItem(0, recipe.species, static_cast<int>(Source::Forneymon));
        }
        box->setCurrentIndex(hasForneymon ? box->findText(recipe.species)
                                          : box->findData(static_cast<int>(recipe.source)));
        name->setText(recipe.name);
        name->setEnabled(hasForneymon);
    };
    QObject::connect(species, &Field::committed, bench, set);
    QObject::connect(name->lineEdit(), &QLineEdit::textEdited, bench, set);
    QObject::connect(bench, &BenchModel::recipesReplaced, species, show);
    show();
}

} // namespace

BenchTable::BenchTable(BenchModel* bench) {
    auto* row = new QHBoxLayout;
    for (std::size_t which = 0; which < BenchModel::cardCount; ++which) {
        row->addWidget(new BenchCard(bench, which), 1);
    }
    auto* list = new ResultList(bench->list(), tr("Calls"));
    list->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Expanding);
    list->setFixedWidth(38 * theme::grid);
    row->addWidget(list);
    column()->setContentsMargins(QMargins() + theme::grid);
    column()->addLayout(row);
}

BenchSettings::BenchSettings(BenchModel* bench) {
    auto* type = new ChoiceField(tr("Class"), {"FlippingForneymonCard", "ForneymonCard"});
    QVBoxLayout* column = makeColumn({type}, 3 * theme::grid / 2);
    setLayout(column);
    connect(type, &Field::committed, bench, [=] { bench->setFlipping(type->choice() == 0); });
    connect(bench, &BenchModel::recipesReplaced, type,
            [=] { type->box()->setCurrentText(bench->recipe(0).type()); });
    for (std::size_t which = 0; which < BenchModel::cardCount; ++which) {
        addCardFields(column, bench, which);
    }
    column->addWidget(makeLabel(tr("Make the cards equal, then flip one. Which answers change?"),
                                theme::Type::Body, Tone::Muted));
}

} // namespace playbench
