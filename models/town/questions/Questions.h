#pragma once

#include "models/engine/town/Sweep.h"

/// Questions about many towns, and their answers as a sentence and a figure.
namespace playbench {

/// The measures that a sweep's figure shows. A topic before FirstMeasure shows several.
/// FirstMeasure + i shows only measure i of sweepMeasures().
enum class Topic { Kids, Preferences, Settling, Best, Changes, FirstMeasure };

/// Returns the display name of each Topic, indexed by its value.
QStringList topicTitles(std::span<const Preference> preferences);

/// A ready-made question, and the sweep that answers it. `axis` is nullopt if nothing varies.
struct Question {
    QString title;
    Topic topic;
    std::optional<SweepAxis> axis = std::nullopt;
    bool comparesChanges = false; ///< compares the town before and after the user's edits
};

/// Returns the questions that the Questions tab lists. The one that compares edits is last.
std::vector<Question> readyQuestions();

/// The result of a sweep, ready to display as a sentence and a figure.
struct SweepAnswer {
    /// One statistic's values, plotted as a line or a set of bars.
    struct Series {
        SweepMeasure measure;

        /// One value for each row, or for each point if there are no rows. A share is in percent.
        std::vector<std::optional<Estimate>> values;

        /// Formats a value of this series: "48%", "0.214".
        QString text(double value) const;

        /// Returns the words that follow a value on a bar, such as "better off".
        QString label() const;
    };

    /// The label of one row of a bar chart.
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

/// Builds the answer from the runs that have finished. `town` is the name to use if the sweep runs
/// the user's own town.
SweepAnswer answerOf(const SweepSettings& sweep, const SweepRuns& runs, Topic topic,
                     const QString& town);

} // namespace playbench
