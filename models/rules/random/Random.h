#pragma once

#include <cstdint>
#include <span>
#include <utility>

namespace playbench {

using Seed = std::uint64_t;

/// The largest seed, which is the largest whole number that every JSON reader keeps exactly.
inline constexpr Seed maxSeed = (Seed{1} << 53) - 1;

/// Names each use of random numbers, so that it gets its own sequence. Seeded results depend on
/// these values: add new ones, but never change them.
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

/// The program's random number generator, SplitMix64. The standard distributions and std::shuffle
/// differ between libraries, so with them a seed would give different results on different systems.
class Random {
public:
    /// Makes the generators of one seed and stream by index, and mixes the seed only once.
    class Family {
    public:
        constexpr Family(Seed seed, Stream stream)
            : m_key(mix(seed + (static_cast<std::uint64_t>(stream) << 56))) {}
        constexpr Random operator[](std::uint64_t index) const {
            return Random(mix(m_key + index));
        }

    private:
        std::uint64_t m_key;
    };

    constexpr explicit Random(std::uint64_t state) : m_state(state) {}

    /// Creates the generator for game or round number `index`. Each has its own, so it can be
    /// replayed alone, and the number of threads cannot change a result.
    constexpr Random(Seed seed, Stream stream, std::uint64_t index = 0)
        : Random(Family(seed, stream)[index]) {}

    constexpr std::uint64_t next() { return mix(m_state += stride); }

    /// Returns this generator as it will be after `draws` draws, in constant time.
    constexpr Random after(std::uint64_t draws) const { return Random(m_state + draws * stride); }

    /// Returns a uniform number from 0 to bound - 1, using exactly one draw. The bias is under
    /// 2^-32.
    constexpr std::uint32_t below(std::uint32_t bound) {
        return static_cast<std::uint32_t>((static_cast<__uint128_t>(next()) * bound) >> 64);
    }

    /// Tosses a fair coin.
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

/// Returns a new random seed from the system, short enough to read out to a class.
Seed drawSeed();

} // namespace playbench
