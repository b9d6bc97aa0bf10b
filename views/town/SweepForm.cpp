#include "views/town/SweepForm.h"

#include "models/engine/town/TownFile.h"
#include "views/widgets/Remember.h"

#include <QFileDialog>

namespace playbench {
namespace {

/// A blank field leaves the number to the town.
std::optional<std::uint64_t> parseHouseCount(const std::string& text) {
    return splitWords(text).empty() ? std::nullopt : std::optional(housesRange.parse(text));
}

Shares parseShares(const std::string& text, std::span<const Preference> preferences) {
    return splitWords(text).empty() ? Shares() : parseMix(text, preferences);
}

QString askForTownFile(QWidget* parent) {
    return QFileDialog::getOpenFileName(
        parent, SweepForm::tr("Choose a town"), {},
        SweepForm::tr("Towns and rosters (*.%1)").arg(townSuffixes.join(" *.")));
}

} // namespace

SweepForm::SweepForm() {
    m_houses->lineEdit()->setPlaceholderText(tr("One for every four kids"));
    m_shares->lineEdit()->setPlaceholderText(tr("Such as apples=50"));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(theme::grid);
    for (QWidget* part :
         std::initializer_list<QWidget*>{m_source, m_fileName, m_axis, m_by, m_replicates, m_kids,
                                         m_houses, m_shares, m_rounds, m_seed}) {
        column->addWidget(part);
    }
    connect(m_source, &Field::committed, this, &SweepForm::chooseSource);
    connect(m_source->addButton("folder", tr("Choose a town file")), &QToolButton::clicked, this,
            [this] {
                if (const QString path = askForTownFile(this); !path.isEmpty()) {
                    openFile(path);
                }
            });
    connect(&m_loading, &TaskQueue::failed, this, [this](const QString& message) {
        showTowns(m_towns);
        m_source->setProblem(message);
    });
    for (const AxisFields* axis : {m_axis, m_by}) {
        connect(axis, &AxisFields::committed, this, &SweepForm::showFields);
        connect(axis, &AxisFields::committed, this, &SweepForm::read);
    }
    for (const Field* field : {m_houses, m_shares}) {
        connect(field, &Field::committed, this, &SweepForm::read);
    }

    m_axis->remember("experiments/vary", "experiments/values");
    m_by->remember("experiments/by", "experiments/by-values");
    remember("experiments/replicates", m_replicates);
    remember("experiments/kids", m_kids);
    remember("experiments/houses", m_houses, parseHouseCount);
    remember("experiments/mix", m_shares,
             [](const std::string& text) { parseShares(text, builtInPreferences()); });
    remember("experiments/rounds", m_rounds);
    remember("experiments/seed", m_seed);
    showFields();
}

void SweepForm::openFile(const QString& path) {
    m_path = path;
    load(m_source->choice() == OwnTown ? OwnTown : Either);
}

void SweepForm::chooseSource() {
    const auto source = static_cast<Source>(m_source->choice());
    if (source != Generated && m_path.isEmpty()) {
        m_path = askForTownFile(this);
    }
    load(m_path.isEmpty() ? Generated : source);
}

void SweepForm::load(Source source) {
    m_fileName->setText(tr("Reading %1…").arg(QFileInfo(m_path).fileName()));
    m_fileName->setHidden(source == Generated);
    m_loading.replace([this, source, path = m_path](const JobControl& control) {
        const bool lends = source == WithScripts ||
                           (source == Either &&
                            !readTownFile(path, {}, heartbeatOf(control)).town->scripts().empty());
        return [this, towns = source == Generated ? TownSettings()
                              : lends             ? withScriptsOf(path, {}, control)
                                      : withTownOf(path, {}, true, control)] { showTowns(towns); };
    });
}

void SweepForm::showTowns(TownSettings towns) {
    m_towns = std::move(towns);
    m_source->box()->setCurrentIndex(m_towns.own      ? OwnTown
                                     : m_towns.lender ? WithScripts
                                                      : Generated);
    m_source->setProblem({});
    m_axis->offer(m_towns);
    m_by->offer(m_towns);
    showFields();
}

void SweepForm::showFields() {
    const auto isVaried = [this](Varied setting) {
        return m_axis->varies(setting) || m_by->varies(setting);
    };
    m_fileName->setText(QFileInfo(m_towns.file).fileName());
    m_fileName->setHidden(m_towns.file.isEmpty());
    m_by->setHidden(m_towns.own != nullptr);
    m_shares->setHidden(m_towns.own != nullptr);
    m_kids->setHidden(m_towns.own || isVaried(Varied::Kids));
    m_houses->setHidden(m_towns.own || isVaried(Varied::Houses));
    m_rounds->setHidden(isVaried(Varied::Rounds));
}

std::optional<SweepSettings> SweepForm::read() {
    SweepSettings settings;
    settings.town = m_towns;
    bool allGood = !m_loading.isBusy();
    const auto take = [&](const QWidget* field, auto& setting, const auto& value) {
        if (!field->isHidden()) {
            setting = value.value_or(setting);
            allGood = allGood && value;
        }
    };
    take(m_axis, settings.axis, m_axis->read());
    if (m_by->isUsed()) {
        take(m_by, settings.by.emplace(), m_by->read());
    }
    take(m_replicates, settings.replicates, m_replicates->value());
    take(m_kids, settings.town.kids, m_kids->value());
    take(m_rounds, settings.town.rounds, m_rounds->value());
    take(m_seed, settings.town.seed, m_seed->value());
    take(m_houses, settings.town.houses,
         m_houses->attempt([this] { return parseHouseCount(m_houses->text()); }));
    take(m_shares, settings.town.mix, m_shares->attempt([this] {
        return parseShares(m_shares->text(), m_towns.preferences());
    }));
    if (!allGood) {
        return std::nullopt;
    }
    // What is wrong only in combination is told beside the last field that has a part in it.
    return (settings.by ? m_by : m_axis)->valuesField()->attempt([&] {
        settings.check();
        return settings;
    });
}

} // namespace playbench
