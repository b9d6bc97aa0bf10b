#pragma once

#include <QStringList>

#include <chrono>
#include <vector>

namespace playbench {

inline constexpr QLatin1StringView exerciseFileName("exercise.json");

/// The parsed contents of an exercise.json.
struct ExerciseFile {
    /// A rubric item, which earns its points when all of its tests pass.
    struct Item {
        QString name;
        double points;
        QStringList tests; ///< test names; empty for an item that is marked by hand
        QString hint = {};
        QString description = {};
    };

    /// What to do with tests marked @Disabled or @Ignore.
    enum class DisabledTests { Unspecified, Run, Skip };

    /// Reads the folder's exercise.json. Throws InputError, naming the file and the invalid key.
    explicit ExerciseFile(const QString& folder);

    QString title;
    QStringList types; ///< the classes that students write: "Counter"
    std::vector<Item> items;
    /// Other files that students must hand in, such as a README.
    QStringList alsoRequired;
    /// The data files and folders that tests may read, relative to the exercise, with forward
    /// slashes.
    QStringList data;
    DisabledTests disabledTests = DisabledTests::Unspecified;
    std::chrono::seconds testTimeout{5};

private:
    void read(const QString& path);
};

} // namespace playbench
