#include "views/grading/ExerciseChooser.h"

#include "models/engine/exercises/nim/TowerNimExercise.h"
#include "models/engine/grading/marks/MarkingScheme.h"
#include "models/support/SettingsStore.h"

#include <QFileDialog>
#include <QMenu>

namespace playbench {

ExerciseChooser::ExerciseChooser(QString page) : m_page(std::move(page)) {
    setLayout(makeColumn({m_field, m_libraries}, theme::grid / 2));
    for (const BuiltInExercise& exercise : builtInExercises()) {
        m_field->box()->addItem(exercise.title, exercise.name);
    }
    connect(m_field, &Field::committed, this,
            [this] { choose(m_field->box()->currentData().toString(), m_choice.libraries); });

    QToolButton* more = m_field->addButton("folder", tr("Open an exercise, or add a library"));
    auto* menu = new QMenu(more);
    menu->addAction(tr("Open an &exercise's folder…"), this, [this] {
        if (const QString path =
                QFileDialog::getExistingDirectory(this, tr("A folder with an exercise.json"));
            !path.isEmpty()) {
            chooseFolder(path);
        }
    });
    menu->addAction(tr("Add a &library…"), this, [this] {
        if (const QString path = QFileDialog::getOpenFileName(this, tr("Add a library"), {},
                                                              tr("Libraries (*.jar)"));
            !path.isEmpty()) {
            addLibrary(path);
        }
    });
    menu->addAction(tr("Add a folder of &classes…"), this, [this] {
        if (const QString path = QFileDialog::getExistingDirectory(this, tr("Add a library"));
            !path.isEmpty()) {
            addLibrary(path);
        }
    });
    m_forget = menu->addAction(tr("&Remove the libraries"), this,
                               [this] { choose(m_choice.exercise, {}); });
    more->setMenu(menu);
    more->setPopupMode(QToolButton::InstantPopup);

    const QString stored = SettingsStore::value(m_page + "/exercise").toString();
    const bool stillExists = m_field->box()->findData(stored) >= 0 ||
                             (QDir::isAbsolutePath(stored) && isExercisePath(stored));
    m_choice.libraries = SettingsStore::value(m_page + "/libraries").toStringList();
    m_choice.libraries.removeIf([](const QString& jar) { return !QFileInfo::exists(jar); });
    showExercise(stillExists ? stored : towerNimName);
    showLibraries();
}

void ExerciseChooser::showExercise(const QString& exercise) {
    if (exercise.isEmpty() || exercise == m_choice.exercise) {
        return;
    }
    QComboBox* box = m_field->box();
    if (box->findData(exercise) < 0) {
        box->addItem(tr("Folder: %1").arg(QDir(exercise).dirName()), exercise);
    }
    box->setCurrentIndex(box->findData(exercise));
    if (!std::exchange(m_choice.exercise, exercise).isEmpty()) {
        SettingsStore::setValue(m_page + "/exercise", exercise);
    }
}

void ExerciseChooser::chooseFolder(const QString& path) {
    const QFileInfo chosenPath(path);
    if (!isExercisePath(path)) {
        return m_field->setProblem(tr("That folder has no exercise.json."));
    }
    choose(QDir::cleanPath(chosenPath.isDir() ? chosenPath.absoluteFilePath()
                                              : chosenPath.absolutePath()),
           m_choice.libraries);
}

void ExerciseChooser::addLibrary(const QString& jar) {
    QStringList libraries = m_choice.libraries + QStringList{QFileInfo(jar).absoluteFilePath()};
    libraries.removeDuplicates();
    choose(m_choice.exercise, libraries);
}

void ExerciseChooser::choose(const QString& exercise, const QStringList& libraries) {
    m_field->setProblem({});
    showExercise(exercise);
    m_choice.libraries = libraries;
    SettingsStore::setValue(m_page + "/libraries", libraries.isEmpty() ? QVariant() : libraries);
    showLibraries();
    emit chosen(m_choice);
}

void ExerciseChooser::showLibraries() {
    QStringList names;
    for (const QString& jar : m_choice.libraries) {
        names << QFileInfo(jar).fileName();
    }
    m_libraries->setText(tr("With %1").arg(names.join(", ")));
    m_libraries->setHidden(names.isEmpty());
    m_forget->setEnabled(!names.isEmpty());
}

} // namespace playbench
