#include "views/town/ShareSliders.h"

#include "models/engine/text/Wording.h"
#include "rules/text/InputError.h"

#include <QMouseEvent>

namespace playbench {
namespace {

constexpr int percentStep = 5;

/// A click goes straight to its place, so that one click sets a half.
class ShareSlider : public QSlider {
public:
    ShareSlider() : QSlider(Qt::Horizontal) {
        setRange(0, 100 / percentStep);
        setPageStep(2);
        setTracking(false); // each value deals a new town
    }

protected:
    void mousePressEvent(QMouseEvent* event) override {
        constexpr int handle = 9;
        if (event->button() == Qt::LeftButton) {
            setSliderPosition(
                qRound(maximum() * (event->position().x() - handle) / (width() - 2 * handle)));
        }
        QSlider::mousePressEvent(event);
    }
};

} // namespace

ShareSliders::ShareSliders(const TownModel* town, TownDocument* document)
    : m_town(town), m_document(document) {
    m_grid->setVerticalSpacing(2);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(makeCaption(tr("Kids with each preference"), theme::Type::Strong));
    column->addWidget(m_problem);
    column->addLayout(m_grid);
    QPushButton* even = makeButton("reset", tr("Even shares"));
    connect(even, &QPushButton::clicked, this, [document] { document->remix({}); });
    column->addWidget(even);
    connect(document, &TownDocument::changed, this, &ShareSliders::showTown);
    showTown();
}

void ShareSliders::addRow() {
    const auto preference = static_cast<PreferenceId>(m_rows.size());
    const Row row{makeLabel(), new ShareSlider, makeCaption({}, theme::Type::Body, Tone::Muted)};
    m_grid->addWidget(row.name, 2 * preference, 0);
    m_grid->addWidget(row.share, 2 * preference, 1, Qt::AlignRight);
    m_grid->addWidget(row.slider, 2 * preference + 1, 0, 1, 2);
    if (!m_rows.empty()) {
        setTabOrder(m_rows.back().slider, row.slider);
    }
    connect(row.slider, &QSlider::valueChanged, this, [this, preference] { setShare(preference); });
    connect(row.slider, &QSlider::sliderMoved, row.share,
            [row](int steps) { row.share->setText(QString("%1%").arg(steps * percentStep)); });
    m_rows.push_back(row);
}

void ShareSliders::showTown() {
    const Town& town = m_town->town();
    while (m_rows.size() < town.preferences().size()) {
        addRow();
    }
    for (std::size_t id = 0; const auto& [name, slider, share] : m_rows) {
        const bool exists = id < town.preferences().size();
        for (QWidget* part : std::initializer_list<QWidget*>{name, slider, share}) {
            part->setVisible(exists);
        }
        if (exists) {
            // A share that was set stays as it was set, also where few kids can only come near it.
            const Shares& set = m_document->shares();
            const auto own = std::ranges::find(set, id, &PreferenceMix::preference);
            const double percent = own != set.end()
                                       ? static_cast<double>(own->percent)
                                       : 100.0 * static_cast<double>(town.kidsWith(id)) /
                                             static_cast<double>(town.kidCount());
            const QSignalBlocker notTheUser(slider);
            name->setText(qString(town.preferences()[id].name));
            slider->setValue(qRound(percent / percentStep));
            share->setText(tr("%1%, %2").arg(QString::number(qRound(percent)),
                                             countText(town.kidsWith(id), "kid")));
            slider->setAccessibleName(tr("Kids whose preference is %1").arg(name->text()));
            slider->setAccessibleDescription(share->text());
        }
        ++id;
    }
    m_problem->hide();
}

void ShareSliders::setShare(PreferenceId preference) {
    try {
        const auto percent =
            static_cast<std::uint64_t>(m_rows[preference].slider->value()) * percentStep;
        const Shares shares = withShare(m_document->shares(), {preference, percent});
        checkShares(shares, m_town->town().preferences());
        m_document->remix(shares);
    } catch (const InputError& error) {
        showTown();
        m_problem->setText(qString(error.what()));
        m_problem->show();
    }
}

} // namespace playbench
