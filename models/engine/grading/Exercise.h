#pragma once

#include "models/engine/grading/Assessment.h"
#include "models/engine/java/JavaBuild.h"
#include "models/engine/java/JavaTarget.h"
#include "rules/text/WholeNumber.h"

namespace playbench {

/// The points for a measured rate of at least this much.
struct Threshold {
    double rate;
    int points;
};

/// All that decides what is found out about a submission.
struct GradingSettings {
    QMap<QString, std::uint64_t> parameters; ///< by Exercise::Parameter::key
    std::vector<Threshold> thresholds;       ///< by rising rate
    Confinement confinement = Confinement::Sandboxed;

    int pointsFor(double rate) const {
        const auto next = std::ranges::upper_bound(thresholds, rate, {}, &Threshold::rate);
        return next == thresholds.begin() ? 0 : std::prev(next)->points;
    }
};

/// Everything that grading needs to know about one exercise.
struct Exercise {
    /// A class that students write, in a file of its name. Each is compiled and cached apart.
    struct Part {
        QString type;
        QString mainMethod;     ///< a class that has it may be this one under another name
        QStringList signatures; ///< as JavaTarget::signatures
        QStringList checks;     ///< those that `examine` gives an outcome for
        std::function<Assessment(const JavaBuild&, const GradingSettings&, const JobControl&)>
            examine;

        /// Differs whenever the settings that matter to this part do. Null if none matter.
        std::function<QByteArray(const GradingSettings&)> settingsKey = {};
    };

    struct Item {
        QString name;
        QString description;

        /// Each check's default points. With none, the item is one check of its own name, and earns
        /// the points of the threshold that Assessment::rate reaches.
        QMap<QString, double> checks = {};
    };

    /// A number in the marking file, which a flag can give too.
    struct Parameter {
        QString key;
        std::string help;
        Range range;
        std::uint64_t defaultValue; ///< but for "seed", which is drawn

        QString flag() const { return "--" + QString(key).replace('_', '-'); }
    };

    QString uploadName; ///< "Project3", where a team hands in <team>Project3.zip
    JavaKit kit;
    std::vector<Part> parts;
    std::vector<Item> items;
    std::vector<Parameter> parameters = {};
    QString rateKey = {}; ///< "win_rate": the rate's name in files; empty if none is measured
    std::vector<Threshold> thresholds = {};

    /// For one part, by the clock. It is far more than right work needs.
    std::function<std::chrono::seconds(const GradingSettings&)> timeCap =
        [](const GradingSettings&) { return std::chrono::minutes(5); };

    /// The parameters in a sentence, for the reports that may show them.
    std::function<QString(const GradingSettings&)> describe = {};
};

} // namespace playbench
