#pragma once

#include "models/code/MyWork.h"
#include "models/support/TaskQueue.h"

#include <QMenu>
#include <QPushButton>

namespace playbench {

/// Chooses the student's work, from the disk or from the recent ones, and the Java that it runs on.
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
};

/// Shows the work's name, and opens that menu.
QPushButton* makeMyWorkButton(MyWork* work);

/// What a student is asked before their code runs with no sandbox.
QString permissionText(const QString& workName, const QString& whyNoSandbox);

} // namespace playbench
