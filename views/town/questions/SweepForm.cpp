#include "views/town/questions/SweepForm.h"

#include "views/page/Remember.h"

namespace playbench {
namespace {

enum Towns { Generated, ThisTown };

/// Returns nullopt for blank text, which means the default number of houses.
std::optional<std::uint64_t> parseHouseCount(const QString& text) {
    return hasNoWords(text) ? std::nullopt : std::optional(parseNumber(housesRange, text));
}

} // namespace

SweepForm::SweepForm(const TownModel* town, const TownDocument* document)
    : m_town(town), m_document(document) {
    m_houses->lineEdit()->setPlaceholderText(tr("One for every four kids"));
    m_shares->lineEdit()->setPlaceholderText(tr("Such as apples=50"));
    setLayout(makeColumn({m_kids, m_houses, m_rounds, m_shares, m_axis, m_by, m_topic, m_replicates,
                          m_seed, spacer}));
    connect(this, &SweepForm::committed, this, &SweepForm::showFields);
    for (const Field* field : findChildren<Field*>() + QList<Field*>{m_towns}) {
        connect(field, &Field::committed, this, &SweepForm::committed);
    }
    connect(town, &TownModel::restarted, this, &SweepForm::followTown);
    followTown();
    fillIn(readyQuestions().front());

    m_axis->remember("halloween/question/vary", "halloween/question/values");
    m_by->remember("halloween/question/by", "halloween/question/by-values");
    remember("halloween/question/measure", m_topic);
    remember("halloween/question/replicates", m_replicates);
    remember("halloween/question/kids", m_kids);
    remember("halloween/question/houses", m_houses, parseHouseCount);
    remember("halloween/question/mix", m_shares,
             [](const QString& text) { parseOptionalMix(text, builtInPreferences()); });
    remember("halloween/question/rounds", m_rounds);
    remember("halloween/question/seed", m_seed);
    showFields();
}

/// Offers the current town's preferences, because generated towns may use its scripts.
void SweepForm::followTown() {
    const auto& preferences = m_town->town().preferences();
    m_axis->offer(preferences);
    m_by->offer(preferences);
    setChoices(m_topic->box(), topicTitles(preferences), m_topic->box()->currentText());
    showFields();
}

void SweepForm::fillIn(const Question& question) {
    m_topic->box()->setCurrentIndex(static_cast<int>(question.topic));
    m_axis->setAxis(question.axis);
    m_by->setAxis(std::nullopt);
    const Varied varied = question.axis.value_or(SweepAxis{Varied::Rounds}).varied;
    if (varied == Varied::Mix) {
        m_shares->setText({});
    }
    m_comparesChanges = question.comparesChanges;
    if (m_comparesChanges || varied == Varied::Houses) {
        m_towns->box()->setCurrentIndex(m_comparesChanges ? ThisTown : Generated);
    }
    showFields();
}

void SweepForm::showFields() {
    const bool isOwn = m_towns->choice() == ThisTown;
    m_comparesChanges = m_comparesChanges && isOwn && m_document->beforeChanges();
    for (QWidget* field : std::initializer_list<QWidget*>{m_axis, m_topic, m_shares}) {
        field->setHidden(m_comparesChanges);
    }
    m_by->setHidden(!m_axis->isUsed());
    const auto isVaried = [this](Varied setting) {
        return m_axis->varies(setting) || m_by->varies(setting);
    };
    m_kids->setHidden(isOwn || isVaried(Varied::Kids));
    m_houses->setHidden(isOwn || isVaried(Varied::Houses));
    m_rounds->setHidden(isVaried(Varied::Rounds));
}

TownSettings SweepForm::towns() const {
    if (m_towns->choice() == ThisTown) {
        return m_document->settings();
    }
    return m_town->town().scripts().empty() || !m_town->isPlayable()
               ? TownSettings()
               : TownSettings{.scriptSource = m_town->sharedTown(),
                              .file = m_document->settings().file};
}

std::optional<SweepSettings> SweepForm::read() {
    SweepSettings sweep{.axis = {}, .findsBest = topic() == Topic::Best};
    bool allGood = true;
    const auto take = [&](const QWidget* field, auto& setting, const auto& value) {
        if (!field->isHidden()) {
            setting = value.value_or(setting);
            allGood = allGood && value;
        }
    };
    take(m_towns, sweep.town, m_towns->attempt([this] { return towns(); }));
    take(m_replicates, sweep.replicates, m_replicates->value());
    take(m_kids, sweep.town.kids, m_kids->value());
    take(m_rounds, sweep.town.rounds, m_rounds->value());
    take(m_seed, sweep.town.seed, m_seed->value());
    take(m_houses, sweep.town.houses,
         m_houses->attempt([this] { return parseHouseCount(m_houses->text()); }));
    take(m_shares, sweep.town.mix, m_shares->attempt([&] {
        return parseOptionalMix(m_shares->text(), sweep.town.preferences());
    }));
    sweep.before = m_comparesChanges ? m_document->beforeChanges() : nullptr;
    sweep.axis = {Varied::Rounds, std::vector(sweep.before ? 2 : 1, sweep.town.rounds)};
    if (m_axis->isUsed()) {
        take(m_axis, sweep.axis, m_axis->read());
    }
    if (m_by->isUsed()) {
        take(m_by, sweep.by.emplace(), m_by->read());
    }
    if (!allGood) {
        return std::nullopt;
    }
    // An error in a combination of settings is shown beside the last field involved.
    Field* last = m_towns;
    if (sweep.by) {
        last = m_by->valuesField();
    } else if (m_axis->isUsed()) {
        last = m_axis->valuesField();
    }
    return last->attempt([&] {
        sweep.check();
        return sweep;
    });
}

} // namespace playbench
