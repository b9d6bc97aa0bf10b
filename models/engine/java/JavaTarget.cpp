#include "models/engine/java/JavaTarget.h"

#include <functional>

namespace playbench {
namespace {

QString qualified(const JavaSource& source, const QString& type) {
    return source.outline.package.isEmpty() ? type : source.outline.package + '.' + type;
}

/// Returns whether `user` can refer to `other`. A file in another package counts only if `names`
/// includes that package's name.
bool canSee(const JavaSource& user, const QSet<QString>& names, const JavaSource& other) {
    const QString& package = other.outline.package;
    return package.isEmpty() || package == user.outline.package ||
           std::ranges::all_of(package.split('.'),
                               [&](const QString& word) { return names.contains(word); });
}

/// Adds to `reached` each of `others` that it refers to, directly or indirectly. Returns the first
/// two differing versions of one class that it finds, or an empty list.
std::vector<JavaSource> addNamed(std::vector<JavaSource>& reached,
                                 const std::vector<JavaSource>& others,
                                 const std::function<QSet<QString>(const JavaSource&)>& namesOf) {
    std::vector<JavaSource> conflict;
    QMap<QString, std::size_t> declaredIn;
    const auto declare = [&](std::size_t place) {
        for (const QString& type : std::as_const(reached[place].outline.types)) {
            declaredIn.insert(qualified(reached[place], type), place);
        }
    };
    for (std::size_t place = 0; place < reached.size(); ++place) {
        declare(place);
    }
    for (std::size_t user = 0; user < reached.size(); ++user) {
        const QSet<QString> names = namesOf(reached[user]);
        for (const JavaSource& other : others) {
            for (const QString& type : other.outline.types) {
                if (!names.contains(type) || !canSee(reached[user], names, other)) {
                    continue;
                }
                // A class that the root file itself declares never conflicts.
                if (const auto first = declaredIn.find(qualified(other, type));
                    first == declaredIn.end()) {
                    reached.push_back(other);
                    declare(reached.size() - 1);
                } else if (*first > 0 && conflict.empty() && !other.isCopyOf(reached[*first])) {
                    conflict = {reached[*first], other};
                }
            }
        }
    }
    return conflict;
}

} // namespace

std::vector<JavaSource> candidatesFor(const QString& type, const std::vector<JavaSource>& sources) {
    std::vector<JavaSource> found;
    for (const JavaSource& source : sources) {
        const bool declares = source.outline.types.contains(type) ||
                              (((source.outline.isBroken && !source.outline.hasPublicType) ||
                                source.outline.isClassless) &&
                               source.isNamedFor(type));
        if (declares &&
            std::ranges::none_of(found, std::bind_front(&JavaSource::isCopyOf, &source))) {
            found.push_back(source);
        }
    }
    return found;
}

JavaTarget::JavaTarget(QString typeName, const JavaSource& root,
                       const std::vector<JavaSource>& others, JavaKit courseKit)
    : type(std::move(typeName)), kit(std::move(courseKit)), sources{root} {
    QSet<QString> kitTypes;
    for (const QString& file : kit.keys()) {
        kitTypes << file.section('.', 0, 0);
    }
    kitTypes.remove(type);
    const QSet<QString> settled = kitTypes + QSet{type};
    conflict = addNamed(sources, others,
                        [&](const JavaSource& user) { return user.outline.names - settled; });
    const auto allNames = [](const JavaSource& user) {
        return user.outline.names + user.outline.namesInMain;
    };
    std::vector<JavaSource> all = sources;
    addNamed(all, others, [&](const JavaSource& user) { return allNames(user) - settled; });
    forMain.assign(all.begin() + std::ssize(sources), all.end());

    // The kit's classes refer to one another. A text search finds those that are needed.
    QStringList needed;
    for (const JavaSource& user : all) {
        needed << (allNames(user) & kitTypes).values();
    }
    while (!needed.isEmpty()) {
        const QString name = needed.takeLast();
        if (provided.contains(name)) {
            continue;
        }
        const std::vector<JavaSource> copies = candidatesFor(name, others);
        provided[name] = copies.empty() ? QString() : copies.front().outline.package;
        std::ranges::copy_if(kitTypes, std::back_inserter(needed), [&](const QString& other) {
            return kit[name + ".java"].contains(other.toUtf8());
        });
    }
}

QString JavaTarget::className() const {
    return qualified(sources.front(), type);
}

QString pathsOf(const std::vector<JavaSource>& sources) {
    QStringList paths;
    for (const JavaSource& source : sources) {
        paths << source.path;
    }
    return paths.join(" and ");
}

} // namespace playbench
