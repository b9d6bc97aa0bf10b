#include "models/code/MyWork.h"

#include "models/support/SettingsStore.h"

#include <QDir>

namespace playbench {
namespace {

constexpr auto workJdkKey = "work/jdk";

QStringList existingPaths(QStringList paths) {
    paths.removeIf([](const QString& path) { return !QFileInfo::exists(path); });
    return paths;
}

} // namespace

MyWork::MyWork() {
    m_work.path = existingPaths(m_recent.paths().mid(0, 1)).value(0);
    m_work.jdk = existingPaths({SettingsStore::value(workJdkKey).toString()}).value(0);
    m_work.libraries = existingPaths(SettingsStore::value("check/libraries").toStringList());
    connect(&m_watcher, &FileWatcher::saved, this, &MyWork::changed);
}

QStringList MyWork::recent() const {
    return existingPaths(m_recent.paths());
}

void MyWork::open(const QString& path) {
    const QString whole = QDir::cleanPath(QFileInfo(path).absoluteFilePath());
    m_recent.add(whole);
    choose(whole);
}

void MyWork::forget() {
    SettingsStore::forget("work");
    m_recent.clear();
    m_work = {};
    choose({});
}

void MyWork::choose(const QString& path) {
    m_work.path = path;
    m_isWatched = false;
    m_watcher.watch({});
    emit opened();
}

void MyWork::chooseJdk(const QString& folder) {
    m_work.jdk = folder;
    SettingsStore::setValue(workJdkKey, folder.isEmpty() ? QVariant() : folder);
    emit changed();
}

void MyWork::setLibraries(const QStringList& jars) {
    if (std::exchange(m_work.libraries, jars) != jars) {
        emit changed();
    }
}

void MyWork::watch() {
    if (!std::exchange(m_isWatched, true)) {
        m_watcher.watch({m_work.path});
    }
}

} // namespace playbench
