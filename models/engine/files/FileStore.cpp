#include "models/engine/files/FileStore.h"

#include "models/engine/files/Cache.h"
#include "models/engine/files/FileWalk.h"
#include "models/platform/Launch.h"
#include "models/platform/Platform.h"

#include <QSaveFile>
#include <QTemporaryDir>

namespace playbench {
namespace {

const QTemporaryDir& storeFolder() {
    static const QTemporaryDir folder(platform::scratchParent() + "/playbench-XXXXXX");
    return folder;
}

} // namespace

QString storeFile(const QByteArray& content) {
    const QString key = contentKey({content});
    QSaveFile file(storeFolder().filePath(key));
    if (!storeFolder().isValid() ||
        (!QFile::exists(file.fileName()) &&
         (!file.open(QIODevice::WriteOnly) || file.write(content) < 0 || !file.commit()))) {
        throw MachineError(QString("Cannot write in the temporary folder '%1'. Make room there.")
                               .arg(platform::scratchParent()));
    }
    return key;
}

QByteArray storedFile(const QString& key) {
    return readWholeFile(storeFolder().filePath(key));
}

} // namespace playbench
