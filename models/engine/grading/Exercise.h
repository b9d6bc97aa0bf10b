#pragma once

#include "models/engine/grading/marks/Assessment.h"
#include "models/engine/java/JavaCompiler.h"
#include "rules/text/WholeNumber.h"

namespace playbench {

/// The points earned by a measured rate, such as a win rate, of at least `rate`.
struct Threshold {
    double rate;
    int points;
};

/// The settings that affect how a submission is tested.
struct GradingSettings {
    QMap<QString, std::uint64_t> parameters; ///< by Exercise::Parameter::key
    std::vector<Threshold> thresholds;       ///< sorted by rising rate
    Confinement confinement = Confinement::Sandboxed;

    /// Returns the points of the highest threshold that the rate reaches, or 0.
    int pointsFor(double rate) const {
        const auto next = std::ranges::upper_bound(thresholds, rate, {}, &Threshold::rate);
        return next == thresholds.begin() ? 0 : std::prev(next)->points;
    }
};

/// A class that students write, in a file of its name.
struct RequiredClass {
    QString type;
    /// A typical method's name, used to recognise the class if the student misnamed it.
    QString mainMethod = {};
    QStringList signatures = {}; ///< the methods that the class must have, in Java syntax

    /// The packages in which the instructor has another class of this name. A student's copy of
    /// such a class is ignored.
    QStringList namesakePackages = {};
};

/// The student's files that were chosen for a required class, or the reason why none could be.
struct Selection {
    std::optional<JavaTarget> target;
    /// Why no file could be chosen, when `target` is nullopt.
    Outcome obstacle = {};

    /// Differing versions of the file, between which the instructor must choose.
    std::vector<JavaSource> conflictingFiles = {};

    /// The submitted pictures, by path. Empty unless the code loads pictures.
    QMap<QString, QByteArray> pictures = {};
};

/// Everything that grading needs to know about one exercise.
struct Exercise {
    /// Classes that are compiled, tested and cached together, apart from any others.
    struct Part {
        std::vector<RequiredClass> classes;
        QStringList checks; ///< the names of the checks that `examine` runs

        /// Compiles and tests the part, given one Selection for each of `classes`.
        std::function<Assessment(const std::vector<Selection>&, JavaCompiler&,
                                 const GradingSettings&, const JobControl&)>
            examine;
    };

    /// One item of the rubric.
    struct Item {
        QString name;
        QString description;

        /// The default points, by check name. If empty, the item is one check of its own name, and
        /// earns the points of the threshold that Assessment::rate reaches.
        QMap<QString, double> checks = {};

        bool isByHand = false; ///< the instructor marks it by hand
    };

    /// A numeric grading setting, which the marking file or a command-line flag can set.
    struct Parameter {
        QString key;
        QString help;
        Range range;
        std::uint64_t defaultValue; ///< ignored for "seed", which defaults to a random one

        QString flag() const { return "--" + QString(key).replace('_', '-'); }
    };

    QString name;        ///< "tower-nim"; or its folder's own name
    QString title;       ///< "Tower Nim"
    QString folder = {}; ///< the exercise's folder; empty for a built-in exercise

    /// The required ending of an upload's name: "Project3" for <team>Project3.zip. Empty for any
    /// name.
    QString uploadName = {};
    JavaKit kit; ///< the sources of the classes that the course provides
    std::vector<Part> parts;
    std::vector<Item> items;
    std::vector<Parameter> parameters = {};
    QString rateKey = {}; ///< "win_rate": the rate's name in files; empty if none is measured
    std::vector<Threshold> thresholds = {}; ///< the default points for each rate reached
    JavaLibraries libraries = {};
    QStringList alsoRequired = {};   ///< other files, whose absence is reported
    QStringList projectFolders = {}; ///< names that show a folder to be one team's project
    QStringList warnings = {};       ///< problems with the exercise, shown to the instructor
    QByteArray stamp = {};           ///< a hash of the exercise's folder and libraries

    /// The name endings of the non-Java files to keep from an upload, such as pictures.
    QStringList keptEndings = {};

    /// For each kept file in `alsoRequired`, the template texts that a student must replace.
    QMap<QString, QStringList> placeholders = {};

    bool isFunctionalJava = false; ///< whether breaking Functional Java's rules costs a penalty

    /// Returns the wall-clock timeout for grading one part. It is far more than correct work needs.
    std::function<std::chrono::seconds(const GradingSettings&)> timeCap =
        [](const GradingSettings&) { return std::chrono::minutes(5); };

    /// Describes the parameters in a sentence, for the reports that may show them.
    std::function<QString(const GradingSettings&)> describe = {};

    /// Returns the names of the classes that students write, such as "PureStack".
    QStringList types() const {
        QStringList all;
        for (const Part& part : parts) {
            std::ranges::transform(part.classes, std::back_inserter(all), &RequiredClass::type);
        }
        return all;
    }
    /// Returns the names of the files that students write, such as "PureStack.java".
    QStringList files() const { return (types().join(".java/") + ".java").split('/'); }

    /// Returns the value of --exercise that selects this exercise.
    QString argument() const { return folder.isEmpty() ? name : folder; }
};

} // namespace playbench
