#pragma once

#include "models/town/questions/Questions.h"

namespace playbench {

/// Returns a sentence that sums up an answer's rows and series. Every series must have a value.
QString answerSentence(const SweepSettings& sweep, const SweepAnswer& answer, Topic topic);

} // namespace playbench
