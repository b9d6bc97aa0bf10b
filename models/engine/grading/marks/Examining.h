#pragma once

#include "models/engine/grading/Exercise.h"

/// Helpers for writing an Exercise::Part.
namespace playbench {

/// Returns the assessment that this build of Playbench cached under `key`, or else calls `examine`.
/// The result is cached unless it depends on timing.
Assessment cachedAssessment(const QByteArrayList& key, const std::function<Assessment()>& examine);

/// Returns where a method of the build's class starts, as "PureStack.java:12", or "" if it is
/// absent.
QString firstLineOf(const JavaBuild& build, const QString& method);

/// Adds the line of one of the student's methods to a failure that names no line of its own.
void pointToMethod(Outcome& outcome, const JavaBuild& build, const QString& method);

/// A callback that tests a student's compiled class.
using BuildExaminer =
    std::function<Assessment(const JavaBuild&, const GradingSettings&, const JobControl&)>;

/// A callback that returns a cache key for the settings that affect a part's results.
using SettingsKey = std::function<QByteArray(const GradingSettings&)>;

/// Returns a part that compiles one Java class with the exercise's kit, and passes it to `examine`.
Exercise::Part singleClassPart(RequiredClass required, const QStringList& checks,
                               const BuildExaminer& examine, const SettingsKey& settingsKey = {});

} // namespace playbench
