#pragma once

#include "models/town/TownModel.h"

#include <QWidget>

namespace playbench {

/// The key to the kids' badges: what each preference does, and how its kids have fared. As many are
/// shown as fit, and the tooltip has all.
class PreferenceKey : public QWidget {
    Q_OBJECT

public:
    explicit PreferenceKey(const TownModel* town);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void followTown();
    QString tallyText(PreferenceId id, const QString& pattern) const;

    const TownModel* m_town;
    std::vector<PreferenceId> m_held; ///< by some kid
};

} // namespace playbench
