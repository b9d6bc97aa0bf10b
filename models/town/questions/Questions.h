#pragma once

#include "models/engine/town/Sweep.h"

/// Questions about many towns, and their answers as a sentence and a figure.
namespace playbench {

/// What a figure shows. The first few show several measures, and each after them shows one.
enum class Topic { Kids, Preferences, Settling, Best, Changes, FirstMeasure };

/// By topic.
QStringList topicTitles(std::span<const Preference> preferences);

/// A filled-in sweep. One that varies nothing has no axis.
struct Question {
    QString title;
    Topic topic;
    std::optional<SweepAxis> axis = std::nullopt;
    bool comparesChanges = false; ///< to the town in the village
};

/// The one that compares changes is the last.
std::vector<Question> readyQuestions();

struct SweepAnswer {
    struct Series {
        SweepMeasure measure;

        /// By row, or by point if there are no rows. A share is in percent.
        std::vector<std::optional<Estimate>> values;

        /// "48%", "0.214"
        QString text(double value) const;

        /// To follow that text: "better off".
        QString label() const;
    };

    struct Row {
        QString name;
        QString note = {};
    };

    QString question;
    QString sentence = {};
    QString settings = {};
    QString unit = {};
    std::vector<Row> rows = {};      ///< of a bar chart
    std::vector<Series> series = {}; ///< only one when two settings vary
};

/// From the runs so far. `town` names the town of a sweep that has its own.
SweepAnswer answerOf(const SweepSettings& sweep, const SweepRuns& runs, Topic topic,
                     const QString& town);

} // namespace playbench
