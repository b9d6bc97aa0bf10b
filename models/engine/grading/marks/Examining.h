#pragma once

#include "models/engine/grading/Exercise.h"

/// What exercises share in writing an Exercise::Part.
namespace playbench {

/// What `examine` gave for this key before, with this very program; or else what it gives now.
Assessment examineOrReuse(const QByteArrayList& key, const std::function<Assessment()>& examine);

/// Of a method of the build's class, as "PureStack.java:12". Empty when it is not written there.
QString firstLineOf(const JavaBuild& build, const QString& method);

/// Adds the line of one of the student's methods to a failure that names no line of its own.
void pointToMethod(Outcome& outcome, const JavaBuild& build, const QString& method);

using BuildExaminer =
    std::function<Assessment(const JavaBuild&, const GradingSettings&, const JobControl&)>;

/// Differs whenever the settings that matter to a part do.
using SettingsKey = std::function<QByteArray(const GradingSettings&)>;

/// A part of one class, which `examine` gets once it has been compiled with the exercise's kit.
Exercise::Part singleClassPart(RequiredClass required, const QStringList& checks,
                               const BuildExaminer& examine, const SettingsKey& settingsKey = {});

} // namespace playbench
