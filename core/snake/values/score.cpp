#include "core/snake/values/score.h"

#include "core/message.h"
#include "core/text.h"

#include <boost/multiprecision/cpp_int.hpp>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace jobhunt::snake {

using Digits = boost::multiprecision::cpp_int;

/// 2.25 is the digits 225 with two places after the point.
struct Decimal {
    Digits digits;
    unsigned places = 0;
};

namespace {

Digits powerOfTen(unsigned exponent) {
    return pow(Digits(10), exponent);
}

/// The digits of the same number with more places.
Digits digitsAt(const Decimal& number, unsigned places) {
    return number.digits * powerOfTen(places - number.places);
}

} // namespace

Score::Score(std::int64_t points) : Score(Decimal{points}) {}

Score::Score(Decimal points) : points_(std::make_shared<const Decimal>(std::move(points))) {}

const Decimal& Score::value() const {
    static const Decimal zero;
    return points_ ? *points_ : zero;
}

Score& Score::operator+=(const Score& other) {
    return *this = Score(Decimal{value().digits + other.value().digits});
}

Score Score::operator-(const Score& other) const {
    return Score(Decimal{value().digits - other.value().digits});
}

Score Score::percent(int share) const {
    return Score(Decimal{value().digits * share / 100});
}

std::string Score::text() const {
    return value().digits.str();
}

double Score::roughly() const {
    return value().digits.convert_to<double>();
}

std::strong_ordering Score::operator<=>(const Score& other) const {
    return value().digits.compare(other.value().digits) <=> 0;
}

Multiplier::Multiplier(int whole) : Multiplier(Decimal{whole}) {}

Multiplier::Multiplier(Decimal value) {
    // Zeros at the end are dropped, so that 1.5 times 2 is 3 and not 3.0.
    for (; value.places > 0 && integer_modulus(value.digits, 10U) == 0; --value.places)
        value.digits /= 10U;
    value_ = std::make_shared<const Decimal>(std::move(value));
}

Multiplier::Multiplier(std::string_view decimal) {
    std::string digits(decimal);
    Decimal value;
    if (const std::size_t point = digits.find('.'); point != std::string::npos) {
        digits.erase(point, 1);
        value.places = static_cast<unsigned>(digits.size() - point);
    }
    const std::size_t first = digits.starts_with('-') ? 1 : 0;
    if (digits.size() == first || digits.find_first_not_of("0123456789", first) != std::string::npos)
        throw Error(Message::tr("%1 is not a decimal number").arg(inQuotes(decimal)));
    digits.erase(first, digits.find_first_not_of('0', first) - first); // Boost would read "075" as octal.
    value.digits.assign(digits);
    *this = Multiplier(std::move(value));
}

const Decimal& Multiplier::value() const {
    static const Decimal one{1};
    return value_ ? *value_ : one;
}

Multiplier operator*(const Multiplier& left, const Multiplier& right) {
    if (!left.value_ || !right.value_)
        return left.value_ ? left : right;
    return Multiplier(
        Decimal{left.value().digits * right.value().digits, left.value().places + right.value().places});
}

Multiplier operator+(const Multiplier& left, const Multiplier& right) {
    const unsigned places = std::max(left.value().places, right.value().places);
    return Multiplier(Decimal{digitsAt(left.value(), places) + digitsAt(right.value(), places), places});
}

Multiplier Multiplier::operator-() const {
    return Multiplier(Decimal{-value().digits, value().places});
}

std::strong_ordering Multiplier::operator<=>(const Multiplier& other) const {
    const unsigned places = std::max(value().places, other.value().places);
    return digitsAt(value(), places).compare(digitsAt(other.value(), places)) <=> 0;
}

std::optional<Multiplier> Multiplier::decimalOver(const Multiplier& base) const {
    if (!base.positive())
        return std::nullopt;
    // Nearly every factor needs few more places. No finite one needs more than the base has binary digits.
    for (const unsigned more : {2U, static_cast<unsigned>(msb(base.value().digits))}) {
        const unsigned places = std::max(value().places, base.value().places) + more;
        Decimal factor{.digits = 0, .places = places - base.value().places};
        Digits rest;
        divide_qr(digitsAt(value(), places), base.value().digits, factor.digits, rest);
        if (rest.is_zero())
            return Multiplier(std::move(factor));
    }
    return std::nullopt;
}

Score Multiplier::appliedTo(int points) const {
    return Score(Decimal{value().digits * points / powerOfTen(value().places)});
}

bool Multiplier::positive() const {
    return value().digits.sign() > 0;
}

double Multiplier::roughly() const {
    return boost::multiprecision::cpp_rational(value().digits, powerOfTen(value().places))
        .convert_to<double>();
}

double Multiplier::logarithm() const {
    // The digits may be too many for a double, so all but the first 64 bits are counted apart.
    const unsigned twos = std::max(static_cast<unsigned>(msb(value().digits)), 63U) - 63;
    return std::log(Digits(value().digits >> twos).convert_to<double>()) + twos * std::numbers::ln2 -
           value().places * std::numbers::ln10;
}

std::string Multiplier::text() const {
    std::string digits = Digits(abs(value().digits)).str();
    if (const std::size_t places = value().places; places > 0) {
        digits.insert(0, std::max(places + 1, digits.size()) - digits.size(), '0');
        digits.insert(digits.size() - places, 1, '.');
    }
    return value().digits.sign() < 0 ? '-' + digits : digits;
}

std::string shortForm(std::string_view decimal) {
    constexpr std::size_t longest = 9;
    std::string text(decimal);
    if (text.size() <= longest)
        return text;
    const std::size_t whole = std::min(text.find('.'), text.size());
    const std::size_t first = text.find_first_not_of("0.");
    if (whole < longest && first <= whole + 2)
        return "≈" + text.substr(0, whole > 5 ? whole : whole + 3);

    const int exponent = static_cast<int>(whole) - static_cast<int>(first) - (first < whole ? 1 : 0);
    std::string digits = text.substr(first) + "00";
    std::erase(digits, '.');
    return digits.substr(0, 1) + '.' + digits.substr(1, 2) + 'e' + std::to_string(exponent);
}

} // namespace jobhunt::snake
