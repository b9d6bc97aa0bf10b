#pragma once

#include "models/town/TownDocument.h"
#include "views/town/ResidentField.h"

namespace playbench {

/// One encounter by hand. Nothing changes until it is applied.
class TrialPanel : public QWidget {
    Q_OBJECT

public:
    TrialPanel(TownModel* town, TownDocument* document);

    /// A house becomes the host. A kid becomes the guest, or the host if the guest was just picked.
    void pick(Resident who);

signals:
    void tried(const playbench::Encounter& encounter);

private:
    void tryTimes(std::uint64_t times);
    void apply();
    void forget();

    TownModel* m_town;
    TownDocument* m_document;
    ResidentField* m_guest;
    ResidentField* m_host;
    QLabel* m_result = makeLabel();
    QPushButton* m_apply = makeButton({}, tr("Apply"));
    Encounter m_encounter;
    std::uint64_t m_attempts = 0;
    bool m_guestJustPicked = false;
};

} // namespace playbench
