#include "models/engine/java/JavaBuild.h"

#include "models/engine/files/Cache.h"
#include "models/engine/java/ClassFile.h"
#include "models/engine/java/JavaHarness.h"
#include "models/engine/text/Wording.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace playbench {
namespace {

JavaFault faultOf(const QJsonValue& json) {
    static const QMap<QString, JavaFault::Kind> kinds{{"method", JavaFault::Kind::Method},
                                                      {"missing", JavaFault::Kind::MissingMethod},
                                                      {"import", JavaFault::Kind::Import}};
    return {kinds.value(json["kind"].toString(), JavaFault::Kind::File),
            printable(json["file"].toString()),
            printable(json["name"].toString()),
            printable(json["errors"].toString()),
            printable(json["headline"].toString()),
            printable(json["place"].toString()),
            json["unresolved"].toString(),
            json["codes"].toVariant().toStringList(),
            json["names"].toVariant().toStringList(),
            json["searched"].toVariant().toStringList(),
            json["missing_import"].toString(),
            json["java_needed"].toInt(),
            json["provided"].toBool(),
            json["doubtful"].toBool(),
            json["library"].toBool(),
            json["cause"].isObject() ? std::make_shared<const JavaFault>(faultOf(json["cause"]))
                                     : nullptr};
}

JavaClasses classesOf(const QJsonObject& json) {
    JavaClasses classes;
    for (const QString& name : json.keys()) {
        classes[name] = QByteArray::fromBase64(json[name].toString().toLatin1());
    }
    return classes;
}

} // namespace

bool JavaFault::isInWork() const {
    return (kind == Kind::Method || kind == Kind::MissingMethod) && name.section('.', -1) != "main";
}

JavaBuild::JavaBuild(QString targetClass, const QByteArray& compilerReply, JavaLibraries jars,
                     Confinement confinedAs)
    : className(std::move(targetClass)), libraries(std::move(jars)), confinement(confinedAs),
      identity(contentKey({className.toUtf8(), compilerReply, libraries.identity,
                           harnessStamp(libraries.jdk()),
                           QByteArray::number(static_cast<int>(confinement))})
                   .toLatin1()) {
    const QJsonObject reply = QJsonDocument::fromJson(compilerReply).object();
    if (reply.contains("refusal")) {
        refusal = faultOf(reply["refusal"]);
        isRefusalDoubtful = reply["doubtful"].toBool();
        return;
    }
    studentClasses = classesOf(reply["student_classes"].toObject());
    providedClasses = classesOf(reply["provided_classes"].toObject());
    for (const auto fault : reply["faults"].toArray()) {
        faults.push_back(faultOf(fault));
    }
    if (!className.isEmpty() && !studentClasses.contains(className)) {
        throw StartError("Its file does not declare the class " + className +
                         "; it may have another name.");
    }
}

int JavaBuild::lastLineOfMethodAt(const QString& place) const {
    int last = 0;
    for (const QByteArray& bytes : studentClasses) {
        for (const ClassFile::Member& method : ClassFile(bytes).methods) {
            if (method.place == place) {
                last = std::max(last, method.lastLine);
            }
        }
    }
    return last;
}

int JavaBuild::javaNeeded() const {
    int needed = refusal ? refusal->javaNeeded : 0;
    for (const JavaFault& fault : faults) {
        needed = std::max(needed, fault.javaNeeded);
    }
    return needed;
}

void JavaBuild::requireAllCompiled() const {
    if (refusal) {
        throw CompileError(refusal->file, refusal->errors);
    }
    if (const auto first = std::ranges::find_if(faults, &JavaFault::isInWork);
        first != faults.end()) {
        QStringList errors;
        for (const JavaFault& fault : faults) {
            errors << fault.errors;
        }
        throw CompileError(first->file, errors.join('\n'));
    }
}

} // namespace playbench
