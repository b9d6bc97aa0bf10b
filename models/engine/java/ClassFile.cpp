#include "models/engine/java/ClassFile.h"

#include <QMap>

#include <stdexcept>

namespace playbench {
namespace {

/// Reads big-endian numbers from a byte array. Throws rather than read past the end.
class ByteCursor {
public:
    explicit ByteCursor(QByteArrayView bytes) : m_bytes(bytes) {}

    qint64 position() const { return m_position; }
    bool atEnd() const { return m_position == m_bytes.size(); }

    QByteArrayView take(qint64 count) {
        if (count < 0 || count > m_bytes.size() - m_position) {
            throw std::runtime_error("A class file is cut short.");
        }
        return m_bytes.sliced(std::exchange(m_position, m_position + count), count);
    }

    qint64 number(int size) {
        qint64 value = 0;
        for (const char byte : take(size)) {
            value = value << 8 | static_cast<quint8>(byte);
        }
        return value;
    }

private:
    QByteArrayView m_bytes;
    qint64 m_position = 0;
};

using Attributes = QMap<QString, QByteArrayView>;

/// A class file's table of constants, which the rest of the file refers to by index.
class ConstantPool {
public:
    enum Tag {
        Utf8 = 1,
        Long = 5,
        Double = 6,
        Class = 7,
        String = 8,
        MethodHandle = 15,
        MethodType = 16,
        Module = 19,
        Package = 20
    };

    struct Constant {
        qint64 tag = 0;
        qint64 first = 0;
        qint64 second = 0;
        QString text;
    };

    explicit ConstantPool(ByteCursor& bytes)
        : m_constants(static_cast<std::size_t>(bytes.number(2))) {
        for (std::size_t index = 1; index < m_constants.size(); ++index) {
            Constant& constant = m_constants[index];
            switch (constant.tag = bytes.number(1)) {
            case Utf8:
                constant.text = QString::fromUtf8(bytes.take(bytes.number(2)));
                break;
            case Long:
            case Double: // these take two places
                bytes.take(8);
                ++index;
                break;
            case MethodHandle:
                constant.first = bytes.number(1);
                constant.second = bytes.number(2);
                break;
            case Class:
            case String:
            case MethodType:
            case Module:
            case Package:
                constant.first = bytes.number(2);
                break;
            default:
                constant.first = bytes.number(2);
                constant.second = bytes.number(2);
            }
        }
    }

    const Constant& at(qint64 index) const {
        return m_constants.at(static_cast<std::size_t>(index));
    }
    QString className(qint64 index) const { return at(at(index).first).text; }

    ClassFile::Use use(qint64 index, const QString& place) const {
        const Constant& nameAndType = at(at(index).second);
        return {className(at(index).first), at(nameAndType.first).text, at(nameAndType.second).text,
                place};
    }

    Attributes attributes(ByteCursor& bytes) const {
        Attributes found;
        for (qint64 count = bytes.number(2); count > 0; --count) {
            const QString name = at(bytes.number(2)).text;
            found[name] = bytes.take(bytes.number(4));
        }
        return found;
    }

private:
    std::vector<Constant> m_constants;
};

enum Opcode {
    Iinc = 132,
    TableSwitch = 170,
    LookupSwitch = 171,
    GetStatic = 178,
    PutStatic = 179,
    InvokeVirtual = 182,
    InvokeInterface = 185,
    InvokeDynamic = 186,
    Wide = 196
};

/// Moves `code` past the operands of one instruction, and returns them.
QByteArrayView takeOperands(qint64 opcode, ByteCursor& code) {
    if (opcode == Wide) {
        return code.take(code.number(1) == Iinc ? 4 : 2);
    }
    if (opcode == TableSwitch || opcode == LookupSwitch) {
        code.take((4 - code.position() % 4) % 4 + 4);
        const qint64 first = static_cast<qint32>(code.number(4));
        return code.take(opcode == LookupSwitch
                             ? 8 * first
                             : 4 * (static_cast<qint32>(code.number(4)) - first + 1));
    }
    // The opcodes that have operands, and how many bytes: chapter 6 of the JVM's specification.
    struct Span {
        qint64 first, last, operands;
    };
    for (const Span span : {Span{16, 16, 1},
                            {17, 17, 2},
                            {18, 18, 1},
                            {19, 20, 2},
                            {21, 25, 1},
                            {54, 58, 1},
                            {132, 132, 2},
                            {153, 168, 2},
                            {169, 169, 1},
                            {178, 184, 2},
                            {185, 186, 4},
                            {187, 187, 2},
                            {188, 188, 1},
                            {189, 189, 2},
                            {192, 193, 2},
                            {197, 197, 3},
                            {198, 199, 2},
                            {200, 201, 4}}) {
        if (opcode >= span.first && opcode <= span.last) {
            return code.take(span.operands);
        }
    }
    return {};
}

/// Returns, for each lambda or method reference, the constant pool indexes of its target methods.
std::vector<QList<qint64>> lambdaTargets(QByteArrayView attribute, const ConstantPool& pool) {
    ByteCursor table(attribute);
    std::vector<QList<qint64>> targets(
        attribute.isEmpty() ? 0 : static_cast<std::size_t>(table.number(2)));
    for (QList<qint64>& methods : targets) {
        table.take(2);
        for (qint64 count = table.number(2); count > 0; --count) {
            if (const auto& argument = pool.at(table.number(2));
                argument.tag == ConstantPool::MethodHandle) {
                methods << argument.second;
            }
        }
    }
    return targets;
}

/// Fills in a method's lines, caught types and uses from its Code attribute.
void readCode(ClassFile::Member& method, QByteArrayView attribute, const ConstantPool& pool,
              const std::vector<QList<qint64>>& lambdas, const QString& sourceFile) {
    ByteCursor bytes(attribute);
    bytes.take(4);
    ByteCursor code(bytes.take(bytes.number(4)));
    for (qint64 count = bytes.number(2); count > 0; --count) {
        bytes.take(6);
        method.catches << pool.className(bytes.number(2));
    }
    QMap<qint64, qint64> lineStarts;
    if (const QByteArrayView table = pool.attributes(bytes).value("LineNumberTable");
        !table.isEmpty()) {
        for (ByteCursor entries(table.sliced(2)); !entries.atEnd();) {
            const qint64 start = entries.number(2);
            lineStarts[start] = entries.number(2);
        }
    }

    method.place = sourceFile + ':' + QString::number(lineStarts.value(0));
    method.lastLine = lineStarts.isEmpty() ? 0 : static_cast<int>(std::ranges::max(lineStarts));
    for (qint64 line = 0; !code.atEnd();) {
        line = lineStarts.value(code.position(), line);
        const qint64 opcode = code.number(1);
        ByteCursor operands(takeOperands(opcode, code));
        QList<qint64> constants;
        if (opcode == InvokeDynamic) {
            constants = lambdas.at(static_cast<std::size_t>(pool.at(operands.number(2)).first));
        } else if (opcode == GetStatic || opcode == PutStatic ||
                   (opcode >= InvokeVirtual && opcode <= InvokeInterface)) {
            constants << operands.number(2);
        }
        for (const qint64 constant : constants) {
            method.uses.push_back(pool.use(constant, sourceFile + ':' + QString::number(line)));
        }
    }
}

} // namespace

ClassFile::ClassFile(const QByteArray& bytes) {
    ByteCursor cursor(bytes);
    if (cursor.number(4) != 0xCAFEBABE) {
        throw std::runtime_error("That is not a class file.");
    }
    cursor.take(4);
    const ConstantPool pool(cursor);
    isAbstract = (cursor.number(2) & 0x0400) != 0;
    name = pool.className(cursor.number(2));
    parents << pool.className(cursor.number(2));
    for (qint64 count = cursor.number(2); count > 0; --count) {
        parents << pool.className(cursor.number(2));
    }

    std::vector<Member> fields; // read only to get past them
    std::vector<QByteArrayView> bodies;
    for (std::vector<Member>* members : {&fields, &methods}) {
        bodies.clear();
        for (qint64 count = cursor.number(2); count > 0; --count) {
            const bool isStatic = (cursor.number(2) & 0x0008) != 0;
            members->push_back(
                {pool.at(cursor.number(2)).text, pool.at(cursor.number(2)).text, isStatic});
            bodies.push_back(pool.attributes(cursor).value("Code"));
        }
    }

    const Attributes attributes = pool.attributes(cursor);
    const QString sourceFile = pool.at(ByteCursor(attributes.value("SourceFile")).number(2)).text;
    const auto lambdas = lambdaTargets(attributes.value("BootstrapMethods"), pool);
    for (std::size_t i = 0; i < methods.size(); ++i) {
        if (!bodies[i].isEmpty()) {
            readCode(methods[i], bodies[i], pool, lambdas, sourceFile);
        }
    }
}

} // namespace playbench
