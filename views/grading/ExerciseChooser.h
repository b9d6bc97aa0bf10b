#pragma once

#include "models/engine/exercises/ExerciseList.h"
#include "views/widgets/Field.h"

namespace playbench {

/// A widget for choosing a built-in exercise or an exercise folder, and the libraries that it
/// needs.
class ExerciseChooser : public QWidget {
    Q_OBJECT

public:
    /// Restores the last choice. `page` is the prefix of the settings keys that store it.
    explicit ExerciseChooser(QString page);

    const ExerciseChoice& choice() const { return m_choice; }

    /// Selects an exercise that was detected automatically, without emitting chosen().
    void showExercise(const QString& exercise);

    /// Selects the exercise at `path`, which is its folder or its exercise.json, and emits
    /// chosen().
    void chooseFolder(const QString& path);
    void addLibrary(const QString& jar);

signals:
    void chosen(const playbench::ExerciseChoice& choice);

private:
    void choose(const QString& exercise, const QStringList& libraries);
    void showLibraries();

    QString m_page;
    ExerciseChoice m_choice;
    ChoiceField* m_field = new ChoiceField(tr("Exercise"), {});
    QLabel* m_libraries = makeLabel({}, theme::Type::Body, Tone::Muted);
    QAction* m_forget = nullptr;
};

} // namespace playbench
