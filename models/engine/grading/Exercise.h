#pragma once

#include "models/engine/grading/marks/Assessment.h"
#include "models/engine/java/JavaCompiler.h"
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

/// A class that students write, in a file of its name.
struct RequiredClass {
    QString type;
    QString mainMethod = {};     ///< a class that has it may be this one under another name
    QStringList signatures = {}; ///< as JavaTarget::signatures

    /// Where the instructor has another class of this name. A student's copy of that is ignored.
    QStringList namesakePackages = {};
};

/// The one file that declares such a class, and what it needs; or why there is no such one.
struct Selection {
    std::optional<JavaTarget> target;
    Outcome obstacle = {};

    /// Differing files, of which a person must choose.
    std::vector<JavaSource> conflictingFiles = {};

    /// For code that loads some, as Submission::picturesFor.
    QMap<QString, QByteArray> pictures = {};
};

/// Everything that grading needs to know about one exercise.
struct Exercise {
    /// Classes that are compiled, tested and cached together, apart from any others.
    struct Part {
        std::vector<RequiredClass> classes;
        QStringList checks; ///< those that `examine` gives an outcome for

        /// Takes a selection for each class.
        std::function<Assessment(const std::vector<Selection>&, JavaCompiler&,
                                 const GradingSettings&, const JobControl&)>
            examine;
    };

    struct Item {
        QString name;
        QString description;

        /// Each check's default points. With none, the item is one check of its own name, and earns
        /// the points of the threshold that Assessment::rate reaches.
        QMap<QString, double> checks = {};

        bool isByHand = false; ///< no part checks it, so it waits for the instructor
    };

    /// A number in the marking file, which a flag can give too.
    struct Parameter {
        QString key;
        QString help;
        Range range;
        std::uint64_t defaultValue; ///< but for "seed", which is drawn

        QString flag() const { return "--" + QString(key).replace('_', '-'); }
    };

    QString name;        ///< "tower-nim"; or its folder's own name
    QString title;       ///< "Tower Nim"
    QString folder = {}; ///< an instructor's; empty for one that is built in

    /// "Project3", where a team hands in <team>Project3.zip. Empty where any name will do.
    QString uploadName = {};
    JavaKit kit;
    std::vector<Part> parts;
    std::vector<Item> items;
    std::vector<Parameter> parameters = {};
    QString rateKey = {}; ///< "win_rate": the rate's name in files; empty if none is measured
    std::vector<Threshold> thresholds = {};
    JavaLibraries libraries = {};
    QStringList alsoRequired = {};   ///< other files, whose absence is reported
    QStringList projectFolders = {}; ///< names that show a folder to be one team's project
    QStringList warnings = {};       ///< for the instructor
    QByteArray stamp = {};           ///< changes with anything in its folder, or its libraries

    QStringList keptEndings = {}; ///< as in Upload

    /// By a kept file of `alsoRequired`: the texts in its template that a student must replace.
    QMap<QString, QStringList> placeholders = {};

    bool isFunctionalJava = false; ///< so Assessment::breaches cost a penalty

    /// For one part, by the clock. It is far more than right work needs.
    std::function<std::chrono::seconds(const GradingSettings&)> timeCap =
        [](const GradingSettings&) { return std::chrono::minutes(5); };

    /// The parameters in a sentence, for the reports that may show them.
    std::function<QString(const GradingSettings&)> describe = {};

    /// The classes of all parts: "PureStack"; and their files: "PureStack.java".
    QStringList types() const {
        QStringList all;
        for (const Part& part : parts) {
            std::ranges::transform(part.classes, std::back_inserter(all), &RequiredClass::type);
        }
        return all;
    }
    QStringList files() const { return (types().join(".java/") + ".java").split('/'); }

    /// What --exercise takes for it.
    QString argument() const { return folder.isEmpty() ? name : folder; }
};

} // namespace playbench
