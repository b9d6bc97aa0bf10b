#include "models/programs/JavaCompiler.h"

#include "models/programs/Process.h"

namespace playbench {
namespace {

constexpr std::size_t largestCompilation = 32 * mebibyte;
constexpr qsizetype longestCompilerMessage = 65'536;

struct Compilation {
    QByteArray verdict; ///< empty when the compiler broke down
    bool timedOut = false;
    JavaFiles classes;
    QByteArray messages;
};

/// PlaybenchCompiler.java gives the protocol.
Compilation hearOut(Process& compiler, const Control& control) {
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::minutes(1);
    Compilation heard;
    for (std::size_t size = 0; heard.verdict.isEmpty() && size < largestCompilation;) {
        const Process::Reading reading =
            compiler.readLine(deadline - std::chrono::steady_clock::now(), control);
        if (reading.kind != Process::Reading::Kind::Line) {
            heard.timedOut = reading.kind == Process::Reading::Kind::Timeout;
            break;
        }
        size += reading.line.size() + 1;
        const QByteArrayList words = QByteArrayView(reading.line).toByteArray().split(' ');
        const QByteArray bytes = QByteArray::fromBase64(words.value(2));
        if (words[0] == "class" && !words.value(1).contains('/')) {
            heard.classes[words.value(1) + ".class"] += bytes;
        } else if (words[0] == "says") {
            heard.messages += bytes;
        } else if (words[0] == "compiled" || words[0] == "refused") {
            heard.verdict = words[0];
        }
    }
    return heard;
}

} // namespace

JavaCompiler::JavaCompiler(Confinement confinement) : m_confinement(confinement) {}

JavaCompiler::~JavaCompiler() = default;

JavaFiles JavaCompiler::compile(const JavaFiles& sources, const QString& title,
                                const Control& control) {
    // It is kept only if it answers in full.
    std::unique_ptr<Process> javac =
        m_process ? std::move(m_process)
                  : std::make_unique<Process>(compilerLaunch(m_confinement, control));
    for (const auto& [name, text] : sources.asKeyValueRange()) {
        javac->send((name.simplified().toUtf8() + '\n' + text.toBase64() + '\n').toStdString());
    }
    javac->send("\n");

    const Compilation heard = hearOut(*javac, control);
    const QString messages = heard.messages.left(longestCompilerMessage);
    // Anything but a verdict on a line of the code is not the student's mistake.
    if (heard.verdict != "compiled" && !messages.contains(": error: ")) {
        throw StartError(
            "javac " + QString(heard.timedOut ? "took over a minute" : "failed") + " on " + title +
            ". " + (messages + QString::fromStdString(javac->errorTail())).left(2000).trimmed());
    }
    m_process = heard.verdict.isEmpty() ? nullptr : std::move(javac);
    if (heard.verdict != "compiled") {
        throw CompileError(title, messages);
    }
    return heard.classes;
}

} // namespace playbench
