#include "models/engine/java/JavaCompiler.h"

#include "models/engine/files/Cache.h"
#include "models/engine/java/IdleProcesses.h"
#include "models/engine/java/JavaHarness.h"

#include <QDataStream>
#include <QJsonDocument>
#include <QJsonObject>

namespace playbench {
namespace {

constexpr qsizetype largestReply = 32 * mebibyte;
constexpr std::chrono::seconds compilerTimeLimit{30};

using RequestFile = JavaCompiler::File;

/// Encodes a request for the compiler process. CompilerService.java describes the protocol.
QByteArray requestOf(const QByteArray& command, const QString& type, const QStringList& signatures,
                     const std::vector<RequestFile>& files) {
    QByteArray request;
    QDataStream out(&request, QDataStream::WriteOnly);
    out << command << type.toUtf8() << signatures.join(';').toUtf8()
        << static_cast<qint32>(files.size());
    for (const RequestFile& file : files) {
        out << file.name.toUtf8() << file.role << file.home.toUtf8() << file.text;
    }
    return request;
}

QByteArray compileRequest(const JavaTarget& target) {
    std::vector<RequestFile> files;
    files.reserve(target.sources.size() + target.forMain.size() + target.provided.size());
    for (const JavaSource& source : target.sources) {
        files.push_back(files.empty()
                            ? RequestFile::of(source, "ROOT", target.type)
                            : RequestFile::of(source, "HELPER", source.outline.types.front()));
    }
    for (const JavaSource& source : target.forMain) {
        files.push_back(RequestFile::of(source, "OPTIONAL", source.outline.types.front()));
    }
    for (const auto& [type, copyPackage] : target.provided.asKeyValueRange()) {
        files.push_back({type + ".java", "PROVIDED", copyPackage, target.kit[type + ".java"]});
    }
    return requestOf("compile", target.type, target.signatures, files);
}

JavaOutline outlineOf(const QJsonValue& file) {
    const auto setOf = [&](const char* key) {
        const QStringList words = file[key].toVariant().toStringList();
        return QSet<QString>(words.begin(), words.end());
    };
    return {file["broken"].toBool(),
            file["package"].toString(),
            file["types"].toVariant().toStringList(),
            file["public"].toBool(),
            file["classless"].toBool(),
            setOf("methods"),
            setOf("names"),
            setOf("names_in_main"),
            file["damaged_line"].toInt(),
            file["unknown_imports"].toVariant().toStringList()};
}

/// Reads one reply, or returns nullopt if the process has ended. Throws StartError on a timeout or
/// a reply that is too large.
std::optional<QByteArray> readCompilerReply(Process& javac, const JobControl& control) {
    for (QByteArray reply; reply.size() < largestReply;) {
        const Process::Reading reading = javac.readLineWithin(compilerTimeLimit, control);
        if (reading.kind == Process::Reading::Kind::Timeout) {
            throw StartError(QString("javac took over %1 seconds.").arg(compilerTimeLimit.count()));
        }
        if (reading.kind != Process::Reading::Kind::Line) {
            return std::nullopt;
        }
        if (reading.line.empty()) {
            return reply;
        }
        reply += QByteArrayView(reading.line);
    }
    throw StartError("javac made over 32 MiB of classes.");
}

} // namespace

JavaCompiler::File JavaCompiler::File::of(const JavaSource& source, const QByteArray& role,
                                          const QString& type, const QString& home) {
    return {(source.outline.hasPublicType ? source.outline.types.front() : type) + ".java", role,
            home, source.text.toUtf8()};
}

JavaCompiler::JavaCompiler(JavaLibraries libraries)
    : m_libraries(std::move(libraries)), m_idleCompilers(std::make_shared<IdleProcesses>()),
      m_idleSessions(std::make_shared<IdleProcesses>()) {}

void JavaCompiler::outline(std::vector<JavaSource>& sources, Confinement confinement,
                           const JobControl& control) {
    std::vector<RequestFile> files;
    files.reserve(sources.size());
    for (const JavaSource& source : sources) {
        files.push_back(RequestFile::of(source, "HELPER", "Unnamed"));
    }
    const QJsonValue outlines = QJsonDocument::fromJson(
        cachedReply(requestOf("outline", {}, {}, files), confinement, control))["files"];
    for (qsizetype place = 0; JavaSource & source : sources) {
        source.outline = outlineOf(outlines[place++]);
    }
}

JavaBuild JavaCompiler::compile(const JavaTarget& target, Confinement confinement,
                                const JobControl& control) {
    JavaBuild build(target.className(), cachedReply(compileRequest(target), confinement, control),
                    m_libraries, confinement);
    build.idleSessions = m_idleSessions;
    return build;
}

JavaBuild JavaCompiler::compileSuite(const std::vector<File>& files, const QStringList& required,
                                     const SuiteEdits& edits, Confinement confinement,
                                     const JobControl& control) {
    requireJava(m_libraries.jdk(control), confinement, control);
    const QStringList names{edits.enableTests ? "enable-tests" : "",
                            edits.stretchTimeouts ? "stretch-timeouts" : "",
                            edits.blankWork ? "blank-work" : ""};
    return {{},
            ask(requestOf("suite", names.join(' '), required, files), confinement, control),
            m_libraries,
            confinement};
}

QJsonObject JavaCompiler::findTests(const std::vector<File>& files, const QStringList& required,
                                    Confinement confinement, const JobControl& control) {
    return QJsonDocument::fromJson(
               cachedReply(requestOf("tests", {}, required, files), confinement, control))
        .object();
}

QJsonValue JavaCompiler::findBreaches(const std::vector<File>& files, const QStringList& required,
                                      Confinement confinement, const JobControl& control) {
    return QJsonDocument::fromJson(
               ask(requestOf("breaches", {}, required, files), confinement, control))
        .object()
        .value("found");
}

void JavaCompiler::warmUp(Confinement confinement, const JobControl& control) {
    if (m_idleCompilers->has(confinement)) {
        return;
    }
    const JavaSource sample("A.java",
                            "class A { Object a = new java.util.ArrayList<A>().size(); }");
    ask(compileRequest({"A", sample, {}, {}}), confinement, control);
}

QByteArray JavaCompiler::cachedReply(const QByteArray& request, Confinement confinement,
                                     const JobControl& control) {
    requireJava(m_libraries.jdk(control), confinement, control);
    const QString key =
        "javac-" + contentKey({request, m_libraries.identity, harnessStamp(m_libraries.jdk())});
    if (const auto kept = cachedValue(key)) {
        return *kept;
    }
    const QByteArray reply = ask(request, confinement, control);
    cacheValue(key, reply);
    return reply;
}

QByteArray JavaCompiler::ask(const QByteArray& request, Confinement confinement,
                             const JobControl& control) {
    // A reused compiler may have been damaged by earlier code. So retry with a new process, and
    // report only that one's failure.
    for (auto javac = m_idleCompilers->take(confinement);; javac = nullptr) {
        const bool isNew = javac == nullptr;
        if (isNew) {
            javac = std::make_unique<Process>(
                harnessLaunch("CompilerService", m_libraries, confinement, control));
        }
        javac->send(request);
        if (const auto reply = readCompilerReply(*javac, control)) {
            m_idleCompilers->keep(confinement, std::move(javac));
            return *reply;
        }
        if (isNew) {
            throw StartError(QString::fromStdString("javac " + javac->exitDescription() + ". " +
                                                    javac->errorTail().substr(0, 500)));
        }
    }
}

} // namespace playbench
