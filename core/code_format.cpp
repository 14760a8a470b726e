#include "core/code_format.h"

#include "core/random.h"
#include "core/text.h"

namespace jobhunt {
namespace {

// Crockford's base 32, which has no letters that look like digits.
constexpr std::string_view kDigits = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
constexpr unsigned kDigitBits = 5;
constexpr std::size_t kGroup = 5;
constexpr unsigned kCheckBits = 10;

/// Calls `visit(field, bits, shift)` for each run of bits in the first two groups, from the top. The check
/// follows them.
template <class Fields, class Visit>
void forEachInFirstGroups(Fields& fields, Visit visit) {
    visit(fields.seed, 32, 0);
    visit(fields.game, 2, 0);
    visit(fields.size, 2, 0);
    visit(fields.variant, 2, 0);
    visit(fields.pace, 2, 0);
}

template <class Fields, class Visit>
void forEachInThirdGroup(Fields& fields, Visit visit) {
    visit(fields.edition, 10, 0);
    for (auto& rival : fields.rivals)
        visit(rival, 3, 0);
    visit(fields.variant, 3, 2);
    visit(fields.level, 3, 0);
}

constexpr std::uint64_t lowest(unsigned bits, std::uint64_t value) {
    return value & ((std::uint64_t{1} << bits) - 1);
}

auto packInto(std::uint64_t& packed) {
    return [&packed](unsigned field, unsigned bits, unsigned shift) {
        packed = packed << bits | lowest(bits, field >> shift);
    };
}

auto unpackFrom(std::uint64_t packed, std::size_t digits) {
    return [packed, left = digits * kDigitBits](auto& field, unsigned bits, unsigned shift) mutable {
        left -= bits;
        field |= static_cast<unsigned>(lowest(bits, packed >> left) << shift);
    };
}

std::string groupsOf(std::uint64_t bits, std::size_t digits) {
    std::string text;
    while (digits-- > 0) {
        text += digits % kGroup == kGroup - 1 ? "-" : "";
        text += kDigits[lowest(kDigitBits, bits >> (kDigitBits * digits))];
    }
    return text;
}

std::optional<std::uint64_t> bitsOf(std::string_view digits) {
    std::uint64_t bits = 0;
    for (char letter : digits) {
        if (letter == 'O' || letter == 'I' || letter == 'L')
            letter = letter == 'O' ? '0' : '1';
        if (kDigits.find(letter) == std::string_view::npos)
            return std::nullopt;
        bits = bits << kDigitBits | kDigits.find(letter);
    }
    return bits;
}

std::uint64_t checkOf(std::uint64_t payload, std::string_view rest) {
    return stableHash(payload, rest) >> (64 - kCheckBits);
}

} // namespace

std::string writeCode(const CodeFields& fields) {
    std::uint64_t first = 0;
    std::uint64_t third = 0;
    forEachInFirstGroups(fields, packInto(first));
    forEachInThirdGroup(fields, packInto(third));
    std::string tail = third == 0 ? "" : groupsOf(third, kGroup);
    if (fields.edition == CodeFields::kUnreleased)
        tail += groupsOf(fields.fingerprint, kGroup);
    return fields.word + groupsOf(first << kCheckBits | checkOf(first, fields.word + tail), 2 * kGroup) +
           tail;
}

std::optional<CodeFields> readCode(std::string_view code, std::size_t groups) {
    const std::string text = squeezed(code);
    if (text.size() <= groups * kGroup)
        return std::nullopt;
    CodeFields fields{text.substr(0, text.size() - groups * kGroup)};
    const std::string digits =
        text.substr(fields.word.size()) + std::string(2 * kGroup, '0'); // for groups left out
    const auto first = bitsOf(digits.substr(0, 2 * kGroup));
    const auto third = bitsOf(digits.substr(2 * kGroup, kGroup));
    const auto fourth = bitsOf(digits.substr(3 * kGroup, kGroup));
    if (!first || !third || !fourth)
        return std::nullopt;
    forEachInFirstGroups(fields, unpackFrom(*first, 2 * kGroup));
    forEachInThirdGroup(fields, unpackFrom(*third, kGroup));
    fields.fingerprint = static_cast<unsigned>(*fourth);

    // Written again, it must have as many groups, and the same check digits.
    const std::string again = squeezed(writeCode(fields)).substr(fields.word.size());
    return again.size() == groups * kGroup && bitsOf(again.substr(0, 2 * kGroup)) == first
               ? std::optional(fields)
               : std::nullopt;
}

} // namespace jobhunt
