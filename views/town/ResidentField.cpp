#include "views/town/ResidentField.h"

namespace playbench {

ResidentField::ResidentField(const QString& label, const TownModel* town,
                             std::vector<TownRole> roles)
    : Field(label, new QComboBox), m_town(town), m_roles(std::move(roles)),
      m_chosen{m_roles.front(), 0} {
    box()->setEditable(true);
    box()->setInsertPolicy(QComboBox::NoInsert);
    box()->setCompleter(nullptr); // it would turn "Ada 5" into "Ada 50"
    box()->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box()->lineEdit()->setAccessibleName(label);
    connect(box(), &QComboBox::activated, this, [this](int row) {
        setValue(m_listed.at(static_cast<std::size_t>(row)));
        emit committed();
    });
    connect(box()->lineEdit(), &QLineEdit::editingFinished, this, [this] {
        if (box()->lineEdit()->isModified()) {
            emit committed();
        }
    });
    connect(town, &TownModel::restarted, this, &ResidentField::fill);
    fill();
}

std::optional<Resident> ResidentField::value() {
    if (box()->currentText() != labelOf(m_chosen)) {
        const auto found = attempt([this] { return find(box()->currentText()); });
        if (!found) {
            return std::nullopt;
        }
        setValue(*found);
    }
    return m_chosen;
}

void ResidentField::setValue(Resident who) {
    m_chosen = who;
    const auto listed = std::ranges::find(m_listed, who);
    box()->setCurrentIndex(listed == m_listed.end() ? -1 : listed - m_listed.begin());
    box()->setEditText(labelOf(who));
    box()->lineEdit()->setCursorPosition(0);
    setProblem({});
}

void ResidentField::fill() {
    constexpr std::size_t mostListed = 100;
    const Town& town = m_town->town();
    box()->clear();
    m_listed.clear();
    for (const TownRole role : m_roles) {
        for (std::uint32_t index = 0; index < std::min(town.count(role), mostListed); ++index) {
            box()->addItem(labelOf(m_listed.emplace_back(role, index)));
        }
    }
    setValue(m_chosen.index < town.count(m_chosen.role) ? m_chosen : town.lastKid());
}

QString ResidentField::labelOf(Resident who) const {
    return qString(m_town->town().nameOf(who)).simplified();
}

Resident ResidentField::find(const QString& typed) const {
    const QString wanted = typed.simplified();
    for (const TownRole role : m_roles) {
        for (Resident who{role, 0}; who.index < m_town->town().count(role); ++who.index) {
            if (labelOf(who).compare(wanted, Qt::CaseInsensitive) == 0) {
                return who;
            }
        }
    }
    throw InputError(
        (m_roles.size() > 1 ? tr("No kid or house is called %1.") : tr("No kid is called %1."))
            .arg(qString(inQuotes(wanted.toStdString())))
            .toStdString());
}

} // namespace playbench
