#pragma once

#include <cstdint>
#include <span>
#include <utility>

namespace playbench {

using Seed = std::uint64_t;

/// The largest whole number that every JSON reader keeps exactly.
inline constexpr Seed maxSeed = (Seed{1} << 53) - 1;

/// What a stream is for. Seeded results depend on these numbers: add to them, never change them.
enum class Stream : std::uint64_t {
    NimGame = 1,
    NimStarter = 2,
    TownSetup = 3,
    TownRound = 4,
    SatisfactionSample = 5,
    MemoryDeal = 6,
    MemoryComputer = 7,
    Balloons = 8,
    AuditSample = 9,
    SatisfactionKids = 10,
    TownTrial = 11,
    Sweep = 12,
    ScriptSpotCheck = 13,
    Playoff = 14,
};

/// The one source of chance: SplitMix64. The standard distributions and std::shuffle differ
/// between libraries, so a seed would not travel with them.
class Random {
public:
    constexpr explicit Random(std::uint64_t state) : m_state(state) {}

    /// Game or round number `index` gets a generator of its own, so any one of them can be
    /// replayed alone, and the number of threads cannot matter.
    constexpr Random(Seed seed, Stream stream, std::uint64_t index = 0)
        : m_state(mix(mix(seed + (static_cast<std::uint64_t>(stream) << 56)) + index)) {}

    constexpr std::uint64_t next() { return mix(m_state += stride); }

    /// This generator as it will be after so many draws. SplitMix64 gets there in one step.
    constexpr Random after(std::uint64_t draws) const { return Random(m_state + draws * stride); }

    /// Uniform over 0 to bound - 1, from exactly one draw. The bias is under 2^-32.
    constexpr std::uint32_t below(std::uint32_t bound) {
        return static_cast<std::uint32_t>((static_cast<__uint128_t>(next()) * bound) >> 64);
    }

    constexpr bool heads() { return (next() >> 63) != 0; }

    template <typename T>
    constexpr void shuffle(std::span<T> items) {
        for (auto left = static_cast<std::uint32_t>(items.size()); left > 1; --left) {
            std::swap(items[left - 1], items[below(left)]);
        }
    }

    friend constexpr bool operator==(Random, Random) = default;

private:
    static constexpr std::uint64_t stride = 0x9e3779b97f4a7c15;

    static constexpr std::uint64_t mix(std::uint64_t bits) {
        bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
        bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
        return bits ^ (bits >> 31);
    }

    std::uint64_t m_state;
};

/// A fresh seed from the system, short enough to read out to a class.
Seed drawSeed();

} // namespace playbench
