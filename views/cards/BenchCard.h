#pragma once

#include "models/cards/BenchModel.h"
#include "views/cards/CardArt.h"
#include "views/scene/Tween.h"
#include "views/widgets/Controls.h"

namespace playbench {

/// A button that shows one of two cards for trying methods on. Clicking it flips the card.
class BenchCard : public ClickOnEnter<QAbstractButton> {
    Q_OBJECT

public:
    BenchCard(BenchModel* bench, std::size_t which);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void showCard();

    const BenchModel* m_bench;
    std::size_t m_which;
    std::optional<FlippingForneymonCard> m_shown;
    Tween m_turning{this};
    CardArt m_art;
};

} // namespace playbench
