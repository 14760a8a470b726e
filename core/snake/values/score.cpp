#include "core/snake/values/score.h"

#include "core/message.h"
#include "core/text.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace jobhunt::snake {
namespace {

mpz_class powerOfTen(std::size_t exponent) {
    mpz_class power;
    mpz_ui_pow_ui(power.get_mpz_t(), 10, static_cast<unsigned long>(exponent));
    return power;
}

/// How many places after the point a fraction needs; none if they never end.
std::optional<std::size_t> decimalPlaces(const mpq_class& value) {
    mpz_class rest = value.get_den();
    std::size_t places = 0;
    for (const mpz_class& prime : {mpz_class(2), mpz_class(5)})
        places =
            std::max<std::size_t>(places, mpz_remove(rest.get_mpz_t(), rest.get_mpz_t(), prime.get_mpz_t()));
    return rest == 1 ? std::optional(places) : std::nullopt;
}

} // namespace

Multiplier::Multiplier(std::string_view decimal) {
    std::string digits(decimal);
    std::size_t places = 0;
    if (const std::size_t point = digits.find('.'); point != std::string::npos) {
        digits.erase(point, 1);
        places = digits.size() - point;
    }
    const std::size_t first = digits.starts_with('-') ? 1 : 0;
    if (digits.size() == first || digits.find_first_not_of("0123456789", first) != std::string::npos)
        throw Error(Message::tr("%1 is not a decimal number").arg(inQuotes(decimal)));
    value_ = mpq_class(mpz_class(digits, 10), powerOfTen(places));
    value_.canonicalize();
}

std::optional<Multiplier> Multiplier::decimalOver(const Multiplier& base) const {
    if (base.positive())
        if (mpq_class factor = value_ / base.value_; decimalPlaces(factor))
            return Multiplier(std::move(factor));
    return std::nullopt;
}

double Multiplier::logarithm() const {
    const auto logarithmOf = [](const mpz_class& whole) {
        long twos = 0;
        const double rest = mpz_get_d_2exp(&twos, whole.get_mpz_t());
        return std::log(rest) + static_cast<double>(twos) * std::numbers::ln2;
    };
    return logarithmOf(value_.get_num()) - logarithmOf(value_.get_den());
}

Score Multiplier::appliedTo(int points) const {
    return Score(mpz_class(value_.get_num() * points / value_.get_den()));
}

std::string Multiplier::text() const {
    const std::size_t places = decimalPlaces(value_).value_or(0);
    std::string digits = mpz_class(abs(value_.get_num()) * powerOfTen(places) / value_.get_den()).get_str();
    if (places > 0) {
        digits.insert(0, std::max(places + 1, digits.size()) - digits.size(), '0');
        digits.insert(digits.size() - places, 1, '.');
    }
    return sgn(value_) < 0 ? '-' + digits : digits;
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
