#pragma once

#include <QStringList>

namespace playbench {

/// Facts drawn from all the file names in a download, used to parse an ambiguous name.
struct NameHints {
    NameHints() = default;
    explicit NameHints(const QStringList& names);

    double canvasFileId = 0;      ///< the median file id; Canvas numbers files in sequence
    QString blackboardAssignment; ///< the prefix of every Blackboard file name
};

/// The parts of a file or folder name that Canvas, Moodle or Blackboard gave to an upload.
struct UploadName {
    /// The site that named the upload. CanvasEntry is typed text or a link, not a student's file.
    enum class Site { None, Canvas, CanvasEntry, Moodle, Blackboard };

    explicit UploadName(const QString& fileName, const NameHints& hints = {});

    Site site = Site::None;
    QString student; ///< empty unless the name is a course site's
    QString userId;
    bool late = false;
    /// The file name that the student gave, without the site's additions.
    QString original;

    /// Returns the team's name: "Owl" for "OwlProject3 (1).zip" if `uploadName` is "Project3". It
    /// is empty if the original name does not have that form.
    QString team(const QString& uploadName) const;

    /// Returns the original name without any "-1" or " (1)" that a second upload gained.
    QString withoutCopyNumber() const;

private:
    bool readMoodle(const QString& name);
    bool readBlackboard(const QString& name, const NameHints& hints);
    void readCanvas(const QString& name, const NameHints& hints);
};

/// Splits a team's name into its members: "OtterAndWren" gives Otter and Wren.
QStringList membersOf(const QString& team);

/// Splits a name into words: "Zoe Smith-Wren" gives Zoe, Smith and Wren.
QStringList wordsOfName(const QString& name);

/// Returns only a name's letters, case-folded and without accents, since sites spell names
/// differently.
QString lettersOf(const QString& name);

} // namespace playbench
