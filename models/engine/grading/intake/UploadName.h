#pragma once

#include <QStringList>

namespace playbench {

/// What the other names of a download tell, where one name alone can be read in two ways.
struct NameHints {
    NameHints() = default;
    explicit NameHints(const QStringList& names);

    double canvasFileId = 0;      ///< a typical one, since Canvas numbers files as they come
    QString blackboardAssignment; ///< what every name starts with
};

/// What the name of a file or a folder tells, as Canvas, Moodle or Blackboard wrote it.
struct UploadName {
    /// CanvasEntry is text or a link, which is no file of the student's.
    enum class Site { None, Canvas, CanvasEntry, Moodle, Blackboard };

    explicit UploadName(const QString& fileName, const NameHints& hints = {});

    Site site = Site::None;
    QString student; ///< empty unless the name is a course site's
    QString userId;
    bool late = false;
    QString original;

    /// "Owl" from "OwlProject3 (1).zip", when the exercise's uploads are named "Project3".
    /// Empty when the original is not named so.
    QString team(const QString& uploadName) const;

    /// The original, without any "-1" or " (1)" that a second upload gained.
    QString withoutCopyNumber() const;

private:
    bool readMoodle(const QString& name);
    bool readBlackboard(const QString& name, const NameHints& hints);
    void readCanvas(const QString& name, const NameHints& hints);
};

/// "OtterAndWren" has Otter and Wren.
QStringList membersOf(const QString& team);

/// "Zoe Smith-Wren" has Zoe, Smith and Wren.
QStringList wordsOfName(const QString& name);

/// Sites drop the accents, spaces and capitals of a name, each in its own way. This drops them all.
QString lettersOf(const QString& name);

} // namespace playbench
