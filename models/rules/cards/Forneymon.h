#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <utility>

namespace playbench {

/// A creature on a card. Two are equal if their species and names are. A species is only a string,
/// so it needs no subclass.
class Forneymon {
public:
    Forneymon(std::string species, std::string name)
        : m_species(std::move(species)), m_name(std::move(name)) {}

    const std::string& getType() const { return m_species; }
    const std::string& getName() const { return m_name; }

    friend bool operator==(const Forneymon&, const Forneymon&) = default;

private:
    std::string m_species;
    std::string m_name;
};

/// A card creature whose species is "Burnymon".
struct Burnymon : Forneymon {
    explicit Burnymon(std::string name) : Forneymon("Burnymon", std::move(name)) {}
};

/// A card creature whose species is "Dampymon".
struct Dampymon : Forneymon {
    explicit Dampymon(std::string name) : Forneymon("Dampymon", std::move(name)) {}
};

} // namespace playbench

template <>
struct std::hash<playbench::Forneymon> {
    std::size_t operator()(const playbench::Forneymon& forneymon) const noexcept {
        const std::hash<std::string> hashText;
        return 31 * hashText(forneymon.getType()) + hashText(forneymon.getName());
    }
};
