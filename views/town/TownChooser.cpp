#include "views/town/TownChooser.h"

#include "models/engine/text/Wording.h"
#include "models/support/SettingsStore.h"
#include "views/widgets/Remember.h"

namespace playbench {
namespace {

std::optional<std::uint64_t> recallTownNumber(const QString& key, Range range) {
    const auto text = recall(key, [range](const std::string& stored) { range.parse(stored); });
    return text ? std::optional(range.parse(text->toStdString())) : std::nullopt;
}

} // namespace

TownChooser::TownChooser(TownModel* town, TownDocument* document, TownFiles* files)
    : m_town(town), m_document(document), m_files(files) {
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->addWidget(m_choice, 0, 0, 1, 2);
    grid->addWidget(m_kids, 1, 0, Qt::AlignTop);
    grid->addWidget(m_houses, 1, 1, Qt::AlignTop);
    grid->addWidget(m_seed, 2, 0, 1, 2);
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(1, 1);

    connect(m_choice, &Field::committed, this, &TownChooser::chooseTown);
    connect(m_kids, &Field::committed, this, [this] {
        // The houses follow the kids, unless the user has chosen a number of their own.
        const auto kids = m_kids->value();
        if (kids && m_houses->value() == usualHouseCount(m_town->town().kidCount())) {
            m_houses->setValue(usualHouseCount(*kids));
        }
        generate();
    });
    connect(m_houses, &Field::committed, this, &TownChooser::generate);
    connect(m_seed, &Field::committed, this, &TownChooser::changeSeed);
    connect(document, &TownDocument::changed, this, &TownChooser::showDocument);
    connect(town->tasks(), &TaskQueue::failed, this, &TownChooser::showDocument);
    connect(town->tasks(), &TaskQueue::stopped, this, &TownChooser::showDocument);
    connect(document, &TownDocument::changed, this, &TownChooser::memoriseTown);
    showDocument();
}

void TownChooser::recallTown() {
    const std::vector<SampleTown> samples = sampleTowns();
    const auto sample = std::ranges::find(
        samples, SettingsStore::value("halloween/sample").toString(), &SampleTown::title);
    const auto kids = recallTownNumber("halloween/kids", kidsRange);
    const auto houses = recallTownNumber("halloween/houses", housesRange);
    const auto seed = recallTownNumber("halloween/seed", seedRange);
    const auto mix = recall("halloween/mix", [](const std::string& text) { parseMix(text); });
    if (sample != samples.end()) {
        m_document->openSample(*sample);
    } else if (kids && houses && seed) {
        m_document->generate({.kids = *kids,
                              .houses = houses,
                              .rounds = 0,
                              .seed = *seed,
                              .mix = mix ? parseMix(mix->toStdString()) : Shares()});
    }
}

void TownChooser::memoriseTown() const {
    if (const auto& settings = m_document->generatedFrom()) {
        SettingsStore::setValue("halloween/kids", QString::number(settings->kids));
        SettingsStore::setValue("halloween/houses", QString::number(settings->houseCount()));
        SettingsStore::setValue("halloween/seed", QString::number(settings->seed));
        SettingsStore::setValue("halloween/mix", qString(mixText(*settings)));
    }
    if (!m_document->isModified()) {
        SettingsStore::setValue("halloween/sample", m_document->title());
    }
}

void TownChooser::chooseTown() {
    const std::vector<SampleTown> samples = sampleTowns();
    const auto choice = static_cast<std::size_t>(m_choice->choice());
    if (choice > samples.size()) {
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

void TownChooser::generate() {
    const auto kids = m_kids->value();
    const auto houses = m_houses->value();
    const auto seed = m_seed->value();
    if (!kids || !houses || !seed) {
        return;
    }
    if (!m_files->mayDiscard()) {
        return showDocument();
    }
    TownSettings settings = m_document->generatedFrom().value_or(TownSettings{});
    settings.kids = *kids;
    settings.houses = houses;
    settings.rounds = 0;
    settings.seed = *seed;
    m_document->generate(settings);
}

void TownChooser::changeSeed() {
    if (m_document->generatedFrom()) {
        generate(); // the seed deals the baskets too, as it does for the command
    } else if (const auto seed = m_seed->value()) {
        m_document->reseed(*seed);
    }
}

void TownChooser::showDocument() {
    QStringList towns{tr("Generated")};
    for (const SampleTown& sample : sampleTowns()) {
        towns << sample.title;
    }
    const QString title =
        m_document->isModified() ? tr("Edited: %1").arg(m_document->title()) : m_document->title();
    if (!towns.contains(title)) {
        towns << title;
    }
    m_choice->box()->clear();
    m_choice->box()->addItems(towns);
    m_choice->box()->setCurrentText(title);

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
