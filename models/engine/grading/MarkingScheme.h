#pragma once

#include "models/engine/grading/Exercise.h"

namespace playbench {

inline constexpr double mostPoints = 1000;

/// What a marking file that names no exercise is for.
inline constexpr QLatin1StringView firstExerciseName("tower-nim");

struct Override {
    double points = 0;
    QString comment;
    QString code = {}; ///< the fingerprint of the code that it was made for; empty until known

    bool operator==(const Override&) const = default;
};

/// The instructor's word on one team.
struct Decisions {
    QMap<QString, Override> overrides; ///< by rubric item
    QStringList use;                   ///< the files that count, where there are differing versions

    /// The total stands in spite of the submission's doubts, as long as its code is `acceptedCode`.
    bool accept = false;
    QString acceptedCode = {};

    /// The students that all this was decided for, so that it never passes to a namesake.
    QStringList ids = {};

    bool operator==(const Decisions&) const = default;
};

/// What a marking file holds.
struct MarkingScheme {
    /// With the exercise's defaults.
    explicit MarkingScheme(std::shared_ptr<const Exercise> forExercise);

    std::shared_ptr<const Exercise> exercise;
    GradingSettings settings;
    QMap<QString, double> points; ///< by check
    QMap<QString, Decisions> teams = {};

    /// Rows that the instructor has made, each a list of Submission::people.
    QList<QStringList> rows = {};

    /// Makes a row of each list, taking its people out of any other.
    void setRows(const QList<QStringList>& chosen);

    double mostFor(const Exercise::Item& item) const;
    QStringList itemNames() const;
    double bestTotal() const;

    /// The same without extra credit, which is the step up to the highest threshold.
    double outOf() const;
};

/// Whether what grading found under one holds under the other, which only gives other points for
/// it.
bool sameGradingInputs(const MarkingScheme& a, const MarkingScheme& b);

/// Throws InputError, naming the file and the key at fault. The file is left as it is.
MarkingScheme readMarking(const QString& path, const std::shared_ptr<const Exercise>& exercise);

/// The name or the folder of the exercise that a marking file was made for. Empty when the file
/// cannot be read.
QString exerciseOfMarking(const QString& path);

/// Atomic. Throws std::runtime_error.
void writeMarking(const QString& path, const MarkingScheme& marking);

bool isMarkingFile(const QString& path);

/// Reads points typed by a person, as 7.5 or 7,5. Throws InputError.
double parsePoints(const QString& text);

} // namespace playbench
