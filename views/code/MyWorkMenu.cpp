#include "views/code/MyWorkMenu.h"

#include "models/engine/code/ChosenFile.h"
#include "views/widgets/Controls.h"

#include <QFileDialog>

namespace playbench {

MyWorkMenu::MyWorkMenu(MyWork* work, QWidget* parent)
    : QMenu(tr("My &work"), parent), m_work(work) {
    connect(this, &QMenu::aboutToShow, this, &MyWorkMenu::fill);
    connect(m_java, &QMenu::aboutToShow, this, [this] {
        m_search.replace([this](const JobControl& control) {
            return [this, jdks = installedJdks(control)] { fillJava(jdks); };
        });
    });
    fill();
    fillJava({});
}

void MyWorkMenu::chooseFile() {
    if (const QString path = QFileDialog::getOpenFileName(
            parentWidget(), tr("Choose your work"), {},
            tr("Java files and archives (*.java *.zip *.jar *.tar *.tar.* *.tgz *.7z *.rar)"));
        !path.isEmpty()) {
        m_opener.run([this, path](const JobControl&) {
            return [this, work = path.endsWith(".java") ? identifyFile(path).workPath : path] {
                m_work->open(work);
            };
        });
    }
}

void MyWorkMenu::fill() {
    clear();
    addAction(tr("Choose a Java file or a &zip…"), this, &MyWorkMenu::chooseFile);
    addAction(tr("Choose a &folder…"), this, [this] {
        if (const QString path =
                QFileDialog::getExistingDirectory(parentWidget(), tr("Choose your folder"));
            !path.isEmpty()) {
            m_work->open(path);
        }
    });
    addSeparator();
    for (const QString& path : m_work->recent()) {
        QAction* recent = addAction(menuText(QDir::toNativeSeparators(path)), this,
                                    [this, path] { m_work->open(path); });
        recent->setCheckable(true);
        recent->setChecked(path == m_work->work().path);
    }
    addSeparator();
    addMenu(m_java);
}

void MyWorkMenu::fillJava(const std::vector<Jdk>& jdks) {
    const QString chosen = m_work->work().jdk;
    const auto addChoice = [&](const QString& text, const QString& folder) {
        QAction* choice =
            m_java->addAction(menuText(text), this, [this, folder] { m_work->chooseJdk(folder); });
        choice->setCheckable(true);
        choice->setChecked(folder == chosen);
    };
    m_java->clear();
    addChoice(tr("Let Playbench choose"), {});
    for (const Jdk& jdk : jdks) {
        addChoice(tr("Java %1, in %2").arg(jdk.version, QDir::toNativeSeparators(jdk.home)),
                  jdk.home);
    }
    if (!chosen.isEmpty() && std::ranges::count(jdks, chosen, &Jdk::home) == 0) {
        addChoice(QDir::toNativeSeparators(chosen), chosen);
    }
    m_java->addAction(tr("&Another JDK's folder…"), this, [this] {
        if (const QString folder =
                QFileDialog::getExistingDirectory(parentWidget(), tr("Choose a JDK"));
            !folder.isEmpty()) {
            m_work->chooseJdk(folder);
        }
    });
}

QPushButton* makeMyWorkButton(MyWork* work) {
    QPushButton* button = makeButton("folder", {});
    button->setAccessibleName(MyWorkMenu::tr("My work"));
    button->setMenu(new MyWorkMenu(work, button));
    const auto showName = [=] {
        const QString name = button->fontMetrics().elidedText(work->work().name(), Qt::ElideMiddle,
                                                              16 * theme::grid);
        button->setText(work->isChosen() ? menuText(name) : MyWorkMenu::tr("Choose my work"));
        button->setToolTip(work->isChosen()
                               ? plainToolTip(QDir::toNativeSeparators(work->work().path))
                               : QString());
    };
    QObject::connect(work, &MyWork::opened, button, showName);
    showName();
    return button;
}

QString permissionText(const QString& workName, const QString& whyNoSandbox) {
    return MyWorkMenu::tr("Is %1 your own work? Then press Run my code.\nIt can do all that you "
                          "can, as it does when you run it yourself. There is no sandbox here: %2.")
        .arg(workName, whyNoSandbox);
}

} // namespace playbench
