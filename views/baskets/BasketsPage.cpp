#include "views/baskets/BasketsPage.h"

#include "models/engine/text/CommandText.h"
#include "rules/baskets/BasketText.h"
#include "rules/town/Preferences.h"
#include "views/baskets/VerdictGrid.h"
#include "views/code/ResultList.h"
#include "views/page/Remember.h"

namespace playbench {

BasketsPage::BasketsPage(std::shared_ptr<MyWork> work)
    : CodePage(
          tr("Baskets"), tr("Is the first basket better than the second?"),
          {tr("A basket holds some oranges, or some apples of one colour: 5 oranges, 7 green "
              "apples. A colour is any one word, and the count is 0 or more."),
           tr("With one kind of fruit, the fuller basket is Better, the other Worse, and the same "
              "count Equal. Colour plays no part."),
           tr("Apples against oranges is Incomparable, even when there are none of either."),
           tr("With My code, the scale tips by your parseBasket and Compare. The grid has a cross "
              "for each pair that your Compare gets wrong. Choose one to weigh it.")},
          Stage::Baskets, std::move(work)) {
    buildMainArea();
    buildPanel();

    QPushButton* example = makeButton("dice", tr("Another example"), Emphasis::Primary);
    example->setMinimumWidth(0);
    addTo(runBar(), {example, m_swap});
    runBar()->addStretch();
    connect(example, &QPushButton::clicked, this, &BasketsPage::showExample);
    connect(m_swap, &QPushButton::clicked, this, [this] {
        const QStringList sides = m_line->text().split(qString(comparisonSign));
        setLine(sides.back().trimmed(), sides.front().trimmed());
    });
    connect(m_line->lineEdit(), &QLineEdit::textChanged, this, [this] { readLine(); });
    connect(&m_scale, &ScaleModel::weighed, this, &BasketsPage::showWeighing);
    connect(m_scale.list(), &ResultListModel::currentChanged, this,
            [this] { pane()->showCall(m_scale.currentCall()); });

    addShortcut(example, Qt::Key_F5);
    offerCommand();
    updateTabOrder();
    setFocusProxy(m_line->lineEdit());
    showExample();
    remember("baskets/line", m_line,
             [](const QString& line) { parseComparison(line.toStdString()); });
}

QString BasketsPage::command() {
    const auto baskets =
        m_line->attempt([this] { return parseComparison(m_line->text().toStdString()); });
    if (!baskets) {
        return {};
    }
    const auto& [first, second] = *baskets;
    return CommandText("compare")
        .add(QStringList{qString(first.describe()), qString(comparisonSign),
                         qString(second.describe())}
                 .join(' '))
        .toString();
}

void BasketsPage::setUpCase(const QStringList& words) {
    setLine(words.value(0), words.value(1));
    readLine(words.value(2) == "main");
}

void BasketsPage::buildMainArea() {
    m_line->lineEdit()->setFont(theme::font(theme::Type::Heading));
    m_line->lineEdit()->setMinimumHeight(5 * theme::grid);
    m_line->setMinimumHeight(11 * theme::grid); // room for a note, so that typing shakes nothing
    m_line->layout()->setAlignment(Qt::AlignTop);
    m_verdict->setAlignment(Qt::AlignCenter);
    m_reason->setAlignment(Qt::AlignCenter);
    showWithCode(m_reason, false);
    showWithCode(pane());

    auto* scale = new Card;
    addTo(scale->column(), {m_line, {m_balance, 1}, m_verdict, m_reason});
    auto* row = new QHBoxLayout;
    row->setSpacing(theme::grid);
    for (const auto& [card, stretch] : {std::pair<QWidget*, int>{scale, 8}, {makeGrid(), 7}}) {
        card->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
        row->addWidget(card, stretch);
    }
    mainArea()->setSpacing(theme::grid);
    mainArea()->addLayout(row, 1);
    mainArea()->addWidget(pane());
}

QWidget* BasketsPage::makeGrid() {
    auto* grid = new VerdictGrid(tr("First"), tr("Second"));
    QLabel* summary = makeLabel(" ", theme::Type::Strong);
    auto* card = new Card;
    QLabel* pair = makeLabel({}, theme::Type::Body, Tone::Muted);
    pair->setFixedHeight(2 * pair->fontMetrics().lineSpacing());
    addTo(card->column(), {summary, {grid, 1}, pair});
    connect(grid, &VerdictGrid::described, pair, &QLabel::setText);
    showWithCode(card);
    connect(&m_scale, &ScaleModel::gridChanged, grid, [=, this] {
        const ComparedGrid& compared = m_scale.grid();
        const auto wrong = std::ranges::count(compared.isWrong, true);
        grid->setVerdicts(compared.baskets, compared.verdicts, compared.isWrong);
        summary->setText(
            wrong == 0
                ? tr("Compare is right on all %1 pairs").arg(compared.isWrong.size())
                : tr("Compare is wrong on %1 of %2 pairs").arg(wrong).arg(compared.isWrong.size()));
        setTone(summary, wrong == 0 ? Tone::Good : Tone::Danger);
    });
    connect(grid, &VerdictGrid::chosen, this, [this](const Basket& first, const Basket& second) {
        setLine(qString(first.toString()), qString(second.toString()));
    });
    return card;
}

void BasketsPage::buildPanel() {
    const auto addPart = [this](const QString& title, bool isForCode) {
        auto* part = new QWidget;
        QVBoxLayout* column = makeColumn({makeLabel(title, theme::Type::Body, Tone::Muted)}, 2);
        part->setLayout(column);
        panel()->addWidget(part, 1);
        showWithCode(part, isForCode);
        return column;
    };
    QVBoxLayout* opinions =
        addPart(tr("If a kid held the second basket and were offered the first"), false);
    for (const Preference& preference : builtInPreferences()) {
        opinions->addSpacing(theme::grid);
        opinions->addWidget(makeCaption(qString(preference.name), theme::Type::Strong));
        opinions->addWidget(m_opinions.emplace_back(makeLabel()));
    }
    opinions->addStretch();
    auto* calls = new ResultList(m_scale.list(), tr("Calls"));
    calls->useTwoLines();
    addPart(tr("Calls of your code"), true)->addWidget(calls, 1);
}

void BasketsPage::setLine(const QString& first, const QString& second) {
    m_line->lineEdit()->setText(QStringList{first, qString(comparisonSign), second}.join(' '));
}

void BasketsPage::readLine(bool runsMain) {
    const auto baskets =
        m_line->attempt([this] { return parseComparison(m_line->text().toStdString()); });
    m_swap->setEnabled(baskets.has_value());
    if (baskets) {
        m_scale.weigh(baskets->first, baskets->second, runsMain);
        return;
    }
    m_balance->setStale(true);
    for (QLabel* label : m_opinions + QList{m_verdict, m_reason}) {
        label->setText(" "); // not empty, which would be less tall
    }
}

void BasketsPage::showWeighing() {
    const auto& [calls, baskets, verdict] = m_scale.weighing();
    const auto& [first, second] = baskets;
    if (verdict) {
        m_balance->weigh(first, second, *verdict);
    }
    m_balance->setStale(!verdict);
    m_verdict->setText(verdict ? qString(toText(*verdict)) : tr("No verdict"));
    const bool isWrong = std::ranges::any_of(calls, [](const CheckedCall& call) {
        return call.isWrong && call.call.startsWith("Compare");
    });
    setTone(m_verdict, isWrong ? Tone::Danger : Tone::Plain);
    m_reason->setText(comparisonReason(first, second));
    for (std::size_t i = 0; const Preference& preference : builtInPreferences()) {
        m_opinions.at(static_cast<qsizetype>(i++))
            ->setText(tr("%1: %2.").arg(qString(toText(preference.valuation(first, second))),
                                        qString(preference.reason(first, second))));
    }
}

void BasketsPage::showExample() {
    constexpr std::array examples{
        "5 oranges =? 7 green apples", "9 oranges =? 4 oranges", "3 red apples =? 3 golden apples",
        "1 Golden Apple =? 12 blue-green apples", "0 red apples =? 0 oranges"};
    m_line->lineEdit()->setText(examples.at(m_example++ % examples.size()));
}

} // namespace playbench
