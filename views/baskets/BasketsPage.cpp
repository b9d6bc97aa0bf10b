#include "views/baskets/BasketsPage.h"

#include "models/engine/text/CommandText.h"
#include "rules/baskets/BasketText.h"
#include "rules/town/Preferences.h"
#include "views/widgets/Remember.h"

namespace playbench {

BasketsPage::BasketsPage()
    : Page(tr("Baskets"), tr("Is the first basket better than the second?"),
           {tr("A basket holds some oranges, or some apples of one colour: 5 oranges, 7 green "
               "apples. A colour is any one word, and the count is 0 or more."),
            tr("With one kind of fruit, the fuller basket is Better, the other Worse, and the same "
               "count Equal. Colour plays no part."),
            tr("Apples against oranges is Incomparable, even when there are none of either.")}) {
    m_line->lineEdit()->setFont(theme::font(theme::Type::Heading));
    m_line->lineEdit()->setMinimumHeight(5 * theme::grid);
    m_line->setMinimumHeight(13 * theme::grid); // room for a note, so that typing shakes nothing
    m_line->layout()->setAlignment(Qt::AlignTop);
    m_verdict->setAlignment(Qt::AlignCenter);
    m_reason->setAlignment(Qt::AlignCenter);

    auto* card = new Card;
    card->column()->addWidget(m_line);
    card->column()->addWidget(m_balance, 1);
    card->column()->addWidget(m_verdict);
    card->column()->addWidget(m_reason);
    stage()->addWidget(card);

    panel()->addWidget(makeLabel(tr("If a kid held the second basket and were offered the first"),
                                 theme::Type::Body, Tone::Muted));
    for (const Preference& preference : builtInPreferences()) {
        auto* entry = new QVBoxLayout;
        entry->setSpacing(2);
        entry->addWidget(makeCaption(qString(preference.name), theme::Type::Strong));
        entry->addWidget(m_opinions.emplace_back(makeLabel()));
        panel()->addLayout(entry);
    }
    panel()->addStretch();

    QPushButton* example = makeButton("dice", tr("Another example"), Emphasis::Primary);
    example->setMinimumWidth(0);
    runBar()->addWidget(example);
    runBar()->addWidget(m_swap);
    runBar()->addStretch();
    connect(example, &QPushButton::clicked, this, &BasketsPage::showExample);
    connect(m_swap, &QPushButton::clicked, this, &BasketsPage::swapSides);
    connect(m_line->lineEdit(), &QLineEdit::textChanged, this, &BasketsPage::showComparison);

    addShortcut(example, Qt::Key_F5);
    offerCommand();
    orderTabs();
    setFocusProxy(m_line->lineEdit());
    showExample();
    remember("baskets/line", m_line, [](const std::string& line) { parseComparison(line); });
}

QString BasketsPage::command() {
    const auto baskets = m_line->attempt([this] { return parseComparison(m_line->text()); });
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

void BasketsPage::showComparison() {
    const auto baskets = m_line->attempt([this] { return parseComparison(m_line->text()); });
    m_swap->setEnabled(baskets.has_value());
    if (!baskets) {
        m_balance->setStale(true);
        for (QLabel* label : m_opinions + QList{m_verdict, m_reason}) {
            label->setText(" "); // not empty, which would be less tall
        }
        return;
    }
    const auto& [first, second] = *baskets;
    const Verdict verdict = compare(first, second);
    m_balance->weigh(first, second, verdict);
    m_verdict->setText(qString(toText(verdict)));

    QString reason = qString(builtInPreferences().front().reason(first, second));
    m_reason->setText(reason.replace(0, 1, reason.front().toUpper()) + '.');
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

void BasketsPage::swapSides() {
    const QStringList sides = m_line->lineEdit()->text().split(qString(comparisonSign));
    m_line->lineEdit()->setText(
        QStringList{sides.back().trimmed(), qString(comparisonSign), sides.front().trimmed()}.join(
            ' '));
}

} // namespace playbench
