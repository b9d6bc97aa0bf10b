#pragma once

#include "models/town/TownModel.h"

#include <QWidget>

namespace playbench {

/// The legend for the kids' badges: what each preference does, and how many of its kids are better
/// or worse off. It shows as many as fit, and its tooltip lists all.
class PreferenceLegend : public QWidget {
    Q_OBJECT

public:
    explicit PreferenceLegend(const TownModel* town);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void followTown();
    QString tallyText(PreferenceId id, const QString& pattern) const;

    const TownModel* m_town;
    std::vector<PreferenceId> m_usedPreferences; ///< the preferences that at least one kid has
};

} // namespace playbench
