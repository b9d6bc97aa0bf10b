#include "views/town/edit/EditPanel.h"

#include "models/engine/text/Wording.h"
#include "views/page/Remember.h"
#include "views/town/edit/PreferencesPanel.h"
#include "views/town/edit/ResidentsPanel.h"

#include <QRadioButton>
#include <QStackedWidget>

namespace playbench {

EditPanel::EditPanel(TownModel* town, TownDocument* document, TownFiles* files)
    : m_town(town), m_document(document), m_files(files),
      m_preferences(new PreferencesPanel(town, document)) {
    layOut();
    m_choice->setAccessibleName(tr("Town"));
    m_choice->setFixedWidth(26 * theme::grid);
    connect(m_shares, &Field::committed, this, &EditPanel::changeShares);
    connect(m_choice, &QComboBox::activated, this, &EditPanel::chooseTown);
    connect(m_kids, &Field::committed, this, [this] {
        // The houses follow the kids, unless the user has chosen a number of their own.
        const auto kids = m_kids->value();
        if (kids && m_houses->value() == usualHouseCount(m_town->town().kidCount())) {
            m_houses->setValue(usualHouseCount(*kids));
        }
        generate();
    });
    connect(m_houses, &Field::committed, this, &EditPanel::generate);
    connect(m_seed, &Field::committed, this, &EditPanel::changeSeed);
    connect(document, &TownDocument::changed, this, &EditPanel::showDocument);
    connect(town->tasks(), &TaskQueue::failed, this, &EditPanel::showDocument);
    connect(town->tasks(), &TaskQueue::stopped, this, &EditPanel::showDocument);
    connect(document, &TownDocument::changed, this, &EditPanel::storeTown);
    showDocument();
}

void EditPanel::layOut() {
    auto* parts = new QStackedWidget;
    for (const TownRole role : {TownRole::Kid, TownRole::House}) {
        parts->addWidget(new ResidentsPanel(role, m_town, m_document));
    }
    parts->addWidget(m_preferences);
    auto* row = new QHBoxLayout;
    for (int part = 0; const QString& name : {tr("Kids"), tr("Houses"), tr("Preferences")}) {
        auto* button = new QRadioButton(name);
        button->setChecked(part == 0);
        m_parts.addButton(button, part++);
        row->addWidget(button, 0, Qt::AlignBottom);
    }
    connect(&m_parts, &QButtonGroup::idClicked, parts, &QStackedWidget::setCurrentIndex);
    addTo(row, {spacer,
                {m_kids, 2, Qt::AlignTop},
                {m_houses, 2, Qt::AlignTop},
                {m_shares, 4, Qt::AlignTop},
                {m_seed, 4, Qt::AlignTop}});
    m_shares->lineEdit()->setPlaceholderText(tr("Such as apples=50"));
    setLayout(makeColumn({row, {parts, 1}}));
}

void EditPanel::restoreLastTown() {
    const std::vector<SampleTown> samples = sampleTowns();
    const auto sample = std::ranges::find(
        samples, SettingsStore::value("halloween/sample").toString(), &SampleTown::title);
    const auto kids = loadSetting("halloween/kids", std::bind_front(parseNumber, kidsRange));
    const auto houses = loadSetting("halloween/houses", std::bind_front(parseNumber, housesRange));
    const auto seed = loadSetting("halloween/seed", std::bind_front(parseNumber, seedRange));
    const auto mix =
        loadSetting("halloween/mix", [](const QString& text) { return parseMix(text); });
    if (sample != samples.end()) {
        m_document->openSample(*sample);
    } else if (kids && houses && seed) {
        m_document->generate({.kids = *kids,
                              .houses = houses,
                              .rounds = 0,
                              .seed = *seed,
                              .mix = mix.value_or(Shares())});
    }
}

void EditPanel::storeTown() const {
    if (const auto& settings = m_document->generatedFrom()) {
        SettingsStore::setValue("halloween/kids", QString::number(settings->kids));
        SettingsStore::setValue("halloween/houses", QString::number(settings->houseCount()));
        SettingsStore::setValue("halloween/seed", QString::number(settings->seed));
        SettingsStore::setValue("halloween/mix", mixText(*settings));
    }
    if (!m_document->isModified()) {
        SettingsStore::setValue("halloween/sample", m_document->title());
    }
}

void EditPanel::chooseTown() {
    const std::vector<SampleTown> samples = sampleTowns();
    const auto choice = static_cast<std::size_t>(m_choice->currentIndex());
    if (choice > samples.size() ||
        (m_choice->currentText() == m_document->title() && !m_document->isModified())) {
        return;
    }
    if (!m_files->mayDiscard()) {
        showDocument();
    } else if (choice == 0) {
        m_document->generate(openingTown(m_town->simulation().seed()));
    } else {
        m_document->openSample(samples[choice - 1]);
    }
}

void EditPanel::generate() {
    const auto kids = m_kids->value();
    const auto houses = m_houses->value();
    if (!kids || !houses) {
        return;
    }
    if (!m_files->mayDiscard()) {
        showDocument();
        return;
    }
    TownSettings settings = m_document->generatedFrom().value_or(TownSettings{});
    settings.kids = *kids;
    settings.houses = houses;
    settings.rounds = 0;
    settings.seed = m_seed->value().value_or(m_town->simulation().seed());
    m_document->generate(settings);
}

void EditPanel::changeShares() {
    if (const auto mix = m_shares->attempt(
            [this] { return parseOptionalMix(m_shares->text(), m_town->town().preferences()); })) {
        m_document->restart([mix](TownSettings& settings) { settings.mix = *mix; });
    }
}

void EditPanel::changeSeed() {
    if (const auto seed = m_seed->value()) {
        m_document->restart([seed](TownSettings& settings) { settings.seed = *seed; });
    }
}

void EditPanel::showDocument() {
    QStringList towns{tr("Generated")};
    for (const SampleTown& sample : sampleTowns()) {
        towns << sample.title;
    }
    const QString title =
        m_document->isModified() ? tr("Edited: %1").arg(m_document->title()) : m_document->title();
    if (!towns.contains(title)) {
        towns << title;
    }
    setChoices(m_choice, towns, title);

    m_shares->setText(mixText(m_document->generatedFrom().value_or(TownSettings{})));
    for (const auto& [field, value] :
         {std::pair<NumberField*, std::uint64_t>{m_kids, m_town->town().kidCount()},
          {m_houses, m_town->town().houseCount()},
          {m_seed, m_town->simulation().seed()}}) {
        if (!field->lineEdit()->isModified()) {
            field->setValue(value);
        }
    }
}

} // namespace playbench
