#pragma once

#include "models/engine/exercises/ExerciseList.h"
#include "views/widgets/Field.h"

namespace playbench {

/// A built-in exercise or an instructor's folder, and the libraries that it needs.
class ExerciseChooser : public QWidget {
    Q_OBJECT

public:
    /// The choice is remembered under this page's name.
    explicit ExerciseChooser(QString page);

    const ExerciseChoice& choice() const { return m_choice; }

    /// For an exercise that was recognised. It signals nothing.
    void showExercise(const QString& exercise);

    /// As the buttons do. The path is an exercise's folder, or its exercise.json.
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
