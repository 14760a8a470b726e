#pragma once

#include <gmpxx.h>

#include <compare>
#include <optional>
#include <string>
#include <string_view>

namespace jobhunt::snake {

/// A whole number of points, of any size.
class Score {
public:
    Score() = default;
    explicit Score(mpz_class points) : points_(std::move(points)) {}

    Score& operator+=(const Score& other) {
        points_ += other.points_;
        return *this;
    }

    /// Rounded down.
    [[nodiscard]] Score percent(int share) const { return Score(mpz_class(points_ * share / 100)); }
    /// A difference may be negative.
    Score operator-(const Score& other) const { return Score(mpz_class(points_ - other.points_)); }
    [[nodiscard]] std::string text() const { return points_.get_str(); }

    /// For meters, never for scores.
    [[nodiscard]] double roughly() const { return points_.get_d(); }

    bool operator==(const Score& other) const { return points_ == other.points_; }
    std::strong_ordering operator<=>(const Score& other) const { return cmp(points_, other.points_) <=> 0; }

private:
    mpz_class points_;
};

/// An exact decimal of any size. Write one as `1.5_x`.
class Multiplier {
public:
    Multiplier() = default;
    explicit Multiplier(int whole) : value_(whole) {}
    /// Only there to explain a mistake: a plain 2.5 is a double, which is not exact.
    template <class Number>
        requires std::is_arithmetic_v<Number>
    Multiplier(Number) {
        static_assert(!std::is_arithmetic_v<Number>,
                      "Write a multiplier with _x, as in 2.5_x or 2_x. For an int n, write Multiplier(n).");
    }
    /// Digits with at most one point, and perhaps a minus. Throws Error for anything else.
    explicit Multiplier(std::string_view decimal);

    friend Multiplier operator*(const Multiplier& left, const Multiplier& right) {
        return Multiplier(mpq_class(left.value_ * right.value_));
    }
    friend Multiplier operator+(const Multiplier& left, const Multiplier& right) {
        return Multiplier(mpq_class(left.value_ + right.value_));
    }
    friend Multiplier operator-(const Multiplier& left, const Multiplier& right) { return left + -right; }
    Multiplier operator-() const { return Multiplier(mpq_class(-value_)); }

    /// What `base` was multiplied by to give this; none if that is no finite decimal.
    [[nodiscard]] std::optional<Multiplier> decimalOver(const Multiplier& base) const;

    /// `points` times this, rounded down.
    [[nodiscard]] Score appliedTo(int points) const;

    [[nodiscard]] bool positive() const { return sgn(value_) > 0; }
    /// For bots and drawing, never for scores.
    [[nodiscard]] double roughly() const { return value_.get_d(); }
    /// The same, for a positive one of any size.
    [[nodiscard]] double logarithm() const;
    /// Every digit and no more, such as "2.25".
    [[nodiscard]] std::string text() const;

    bool operator==(const Multiplier& other) const { return value_ == other.value_; }
    std::strong_ordering operator<=>(const Multiplier& other) const {
        return cmp(value_, other.value_) <=> 0;
    }

private:
    explicit Multiplier(mpq_class value) : value_(std::move(value)) {}

    mpq_class value_ = 1; // Its denominator has no factors but 2 and 5.
};

/// The literal's own digits are read, so no floating-point rounding comes near it.
inline Multiplier operator""_x(const char* decimal) {
    return Multiplier(std::string_view(decimal));
}

/// The one way that a long score or multiplier is shortened: "1234567" stays, and "123456789012" is
/// "1.23e11". A shortened fraction is marked, as "≈25.62". Digits are dropped, never rounded up.
std::string shortForm(std::string_view decimal);

} // namespace jobhunt::snake
