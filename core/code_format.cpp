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
    visit(fields.spare, 10, 0);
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
    std::uint64_t hash = payload;
    for (const char letter : rest)
        hash = Random(static_cast<std::uint32_t>(hash) + static_cast<unsigned char>(letter),
                      static_cast<std::uint32_t>(hash >> 32U))
                   .next();
    return hash >> (64 - kCheckBits);
}

} // namespace

std::string writeCode(const CodeFields& fields) {
    std::uint64_t first = 0;
    std::uint64_t third = 0;
    forEachInFirstGroups(fields, packInto(first));
    forEachInThirdGroup(fields, packInto(third));
    const std::string tail = third == 0 ? "" : groupsOf(third, kGroup);
    return fields.word + groupsOf(first << kCheckBits | checkOf(first, fields.word + tail), 2 * kGroup) +
           tail;
}

std::optional<CodeFields> readCode(std::string_view code, bool withThirdGroup) {
    const std::string text = squeezed(code);
    const std::size_t digits = (withThirdGroup ? 3 : 2) * kGroup;
    if (text.size() <= digits)
        return std::nullopt;
    CodeFields fields{text.substr(0, text.size() - digits)};
    const auto first = bitsOf(text.substr(fields.word.size(), 2 * kGroup));
    const auto third = bitsOf(text.substr(fields.word.size() + 2 * kGroup));
    if (!first || !third || withThirdGroup != (*third != 0))
        return std::nullopt;
    const std::string tail = withThirdGroup ? groupsOf(*third, kGroup) : "";
    if (lowest(kCheckBits, *first) != checkOf(*first >> kCheckBits, fields.word + tail))
        return std::nullopt;
    forEachInFirstGroups(fields, unpackFrom(*first, 2 * kGroup));
    forEachInThirdGroup(fields, unpackFrom(*third, kGroup));
    return fields;
}

} // namespace jobhunt
