#pragma once

#include <QStringList>

#include <chrono>
#include <vector>

namespace playbench {

inline constexpr QLatin1StringView exerciseFileName("exercise.json");

/// What an exercise.json holds.
struct ExerciseFile {
    struct Item {
        QString name;
        double points;
        QStringList tests; ///< none, for an item that is marked by hand
        QString hint = {};
        QString description = {};
    };

    enum class DisabledTests { Unsaid, Run, Skip };

    /// Reads the one in this folder. Throws InputError, naming the file and the key at fault.
    explicit ExerciseFile(const QString& folder);

    QString title;
    QStringList types; ///< the classes that students write: "Counter"
    std::vector<Item> items;
    QStringList alsoRequired;
    QStringList data; ///< files and folders inside the exercise's, with forward slashes
    DisabledTests disabledTests = DisabledTests::Unsaid;
    std::chrono::seconds timeForTest{5};

private:
    void read(const QString& path);
};

} // namespace playbench
