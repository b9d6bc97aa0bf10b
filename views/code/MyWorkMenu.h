#pragma once

#include "models/code/MyWork.h"
#include "models/support/TaskQueue.h"

#include <QMenu>
#include <QPushButton>

namespace playbench {

/// A menu for choosing the student's work, from disk or from the recent paths, and its JDK.
class MyWorkMenu : public QMenu {
    Q_OBJECT

public:
    MyWorkMenu(MyWork* work, QWidget* parent);

    void chooseFile();

private:
    void fill();
    void fillJava(const std::vector<Jdk>& jdks);

    MyWork* m_work;
    QMenu* m_java = new QMenu(tr("&Java version"), this);
    TaskQueue m_search;
    TaskQueue m_opener;
};

/// Returns a button that shows the chosen work's name and opens a MyWorkMenu.
QPushButton* makeMyWorkButton(MyWork* work);

/// Returns the question that a student is asked before their code runs without a sandbox. Its first
/// line is a heading.
QString permissionText(const QString& workName, const QString& whyNoSandbox);

} // namespace playbench
