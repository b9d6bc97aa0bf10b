#include "models/cards/BenchModel.h"

#include "models/engine/text/Wording.h"

namespace playbench {
namespace {

/// Returns the string that the student's method returned, or `right` if it returned no string.
std::string textGiven(const CheckedCall& call, const std::string& right) {
    const bool isOtherText =
        call.isWrong && call.actual->size() > 1 && call.actual->startsWith('"');
    return isOtherText ? call.actual->sliced(1).chopped(1).toStdString() : right;
}

} // namespace

BenchModel::BenchModel(StageCode* code) : m_code(code) {
    connect(code, &StageCode::stateChanged, this, &BenchModel::refresh);
    connect(&m_list, &ResultListModel::chosen, this, &BenchModel::changed);
    refresh();
}

std::optional<CheckedCall> BenchModel::currentCall() const {
    return m_list.current() < 0
               ? std::nullopt
               : std::optional(m_reading.calls.at(static_cast<std::size_t>(m_list.current())));
}

void BenchModel::setCard(std::size_t which, CardRecipe::Source source, const QString& species,
                         const QString& name) {
    applyFlipsToRecipes();
    CardRecipe& recipe = m_recipes.at(which);
    m_focus = source == recipe.source ? "equals" : letterOf(which) + " = new";
    recipe = {species, name, recipe.isFaceDown, source, recipe.isFlipping};
    refresh();
}

void BenchModel::setFlipping(bool isFlipping) {
    applyFlipsToRecipes();
    for (CardRecipe& recipe : m_recipes) {
        recipe.isFlipping = isFlipping;
    }
    refresh();
}

bool BenchModel::canFlip(std::size_t which) const {
    return m_code->canAnswer() && recipe(which).isFlipping &&
           recipe(which).source != CardRecipe::Source::Null;
}

void BenchModel::flip(std::size_t which) {
    constexpr qsizetype mostFlips = 4;
    if (!canFlip(which)) {
        return;
    }
    m_flips += letterOf(which);
    // Two flips of a card leave it as it was, so the list need not grow.
    if (m_flips.size() > mostFlips) {
        const QChar letter = m_flips.count('a') > m_flips.count('b') ? 'a' : 'b';
        m_flips.remove(m_flips.indexOf(letter), 1).remove(m_flips.indexOf(letter), 1);
    }
    m_focus = letterOf(which) + ".flip";
    refresh();
}

void BenchModel::showCase(const QStringList& words) {
    m_focus = words.value(0);
    m_recipes = {CardRecipe::parse(words.value(1)), CardRecipe::parse(words.value(2))};
    m_flips = words.value(3).left(4);
    emit recipesReplaced();
    refresh();
}

void BenchModel::setInUse(bool inUse) {
    m_isInUse = inUse;
    refresh();
}

void BenchModel::applyFlipsToRecipes() {
    for (std::size_t which = 0; which < cardCount; ++which) {
        m_recipes.at(which).isFaceDown ^= m_flips.count(letterOf(which)) % 2 == 1;
    }
    m_flips.clear();
}

BenchModel::Reading BenchModel::read(const std::array<CardRecipe, cardCount>& recipes,
                                     const QString& flips, CardCalls calls,
                                     const JobControl& control) {
    Reading reading;
    const auto call = [&](const QString& letter, const QString& method, const QString& other = {}) {
        return reading.calls.emplace_back(calls.call(letter, method, other, control));
    };
    for (std::size_t which = 0; which < cardCount; ++which) {
        reading.calls.push_back(calls.make(letterOf(which), recipes.at(which), control));
    }
    for (const QChar letter : flips) {
        if (calls.card(letter) != nullptr) {
            call(letter, "flip");
        }
    }
    for (std::size_t which = 0; which < cardCount; ++which) {
        if (const FlippingForneymonCard* right = calls.card(letterOf(which))) {
            const std::string species =
                textGiven(call(letterOf(which), "getType"), right->getType());
            const std::string name = textGiven(call(letterOf(which), "getName"), right->getName());
            const bool isFaceDown =
                textGiven(call(letterOf(which), "toString"), right->toString()).starts_with('?');
            call(letterOf(which), "hashCode");
            reading.cards.at(which).emplace(std::make_shared<Forneymon>(species, name), isFaceDown);
        }
    }
    if (reading.cards[0] && reading.cards[1]) {
        call("a", "equals", "b");
        if (recipes[0].isFlipping && recipes[1].isFlipping) {
            call("a", "match", "b");
        }
    }
    return reading;
}

void BenchModel::refresh() {
    if (!m_code->isOn()) {
        show(read(m_recipes, m_flips, CardCalls(), {}));
        return;
    }
    if (m_code->session() && m_isInUse) {
        m_code->tasks().replace([this, recipes = m_recipes, flips = m_flips,
                                 session = m_code->session()](const JobControl& control) {
            return [this, reading = read(recipes, flips, CardCalls(session), control)] {
                show(reading);
            };
        });
    }
    emit changed();
}

void BenchModel::show(Reading reading) {
    m_reading = std::move(reading);
    QList<ResultListModel::Row> rows;
    int current = 0;
    int best = 0;
    for (const CheckedCall& call : m_reading.calls) {
        // The first wrong call in focus; or the first wrong one; or the last in focus; or the last.
        const int rank = (call.isWrong ? 2 : 0) + (call.call.contains(m_focus) ? 1 : 0);
        if (rank > best || (rank == best && !call.isWrong)) {
            current = static_cast<int>(rows.size());
            best = rank;
        }
        rows << ResultListModel::Row::of(call);
    }
    m_list.setRows(rows, current);
    emit changed();
}

} // namespace playbench
