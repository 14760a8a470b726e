#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace jobhunt::snake {

/// An exact number of any size. Only score.cpp sees inside it, since Boost's header is slow to compile. It
/// never changes, so copies share it.
struct Decimal;

/// A whole number of points, of any size.
class Score {
public:
    Score() = default;
    explicit Score(std::int64_t points);

    Score& operator+=(const Score& other);
    /// A difference may be negative.
    Score operator-(const Score& other) const;
    /// Rounded down.
    [[nodiscard]] Score percent(int share) const;

    [[nodiscard]] std::string text() const;
    /// For meters, never for scores.
    [[nodiscard]] double roughly() const;

    bool operator==(const Score& other) const { return std::is_eq(*this <=> other); }
    std::strong_ordering operator<=>(const Score& other) const;

private:
    friend class Multiplier;
    explicit Score(Decimal points);
    [[nodiscard]] const Decimal& value() const;

    std::shared_ptr<const Decimal> points_; ///< Null stands for 0.
};

/// An exact decimal of any size. Write one as `1.5_x`.
class Multiplier {
public:
    Multiplier() = default;
    explicit Multiplier(int whole);
    /// Only there to explain a mistake: a plain 2.5 is a double, which is not exact.
    template <class Number>
        requires std::is_arithmetic_v<Number>
    Multiplier(Number) {
        static_assert(!std::is_arithmetic_v<Number>,
                      "Write a multiplier with _x, as in 2.5_x or 2_x. For an int n, write Multiplier(n).");
    }
    /// Digits with at most one point, and perhaps a minus. Throws Error for anything else.
    explicit Multiplier(std::string_view decimal);

    friend Multiplier operator*(const Multiplier& left, const Multiplier& right);
    friend Multiplier operator+(const Multiplier& left, const Multiplier& right);
    friend Multiplier operator-(const Multiplier& left, const Multiplier& right) { return left + -right; }
    Multiplier operator-() const;

    /// What `base` was multiplied by to give this; none if that is no finite decimal.
    [[nodiscard]] std::optional<Multiplier> decimalOver(const Multiplier& base) const;

    /// `points` times this, rounded down.
    [[nodiscard]] Score appliedTo(int points) const;

    [[nodiscard]] bool positive() const;
    /// For bots and drawing, never for scores.
    [[nodiscard]] double roughly() const;
    /// The same, for a positive one of any size.
    [[nodiscard]] double logarithm() const;
    /// Every digit and no more, such as "2.25".
    [[nodiscard]] std::string text() const;

    bool operator==(const Multiplier& other) const { return std::is_eq(*this <=> other); }
    std::strong_ordering operator<=>(const Multiplier& other) const;

private:
    explicit Multiplier(Decimal value);
    [[nodiscard]] const Decimal& value() const;

    std::shared_ptr<const Decimal> value_; ///< Null stands for 1.
};

/// The literal's own digits are read, so no floating-point rounding comes near it.
inline Multiplier operator""_x(const char* decimal) {
    return Multiplier(std::string_view(decimal));
}

/// The one way that a long score or multiplier is shortened: "1234567" stays, and "123456789012" is
/// "1.23e11". A shortened fraction is marked, as "≈25.62". Digits are dropped, never rounded up.
std::string shortForm(std::string_view decimal);

} // namespace jobhunt::snake
