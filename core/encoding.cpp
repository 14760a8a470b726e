#include "core/encoding.h"

#include <algorithm>
#include <bit>

namespace jobhunt {
namespace {

void appendUtf8(std::string& text, char32_t character) {
    const auto put = [&](char32_t byte) { text += static_cast<char>(byte); };
    if (character < 0x80) {
        put(character);
        return;
    }
    const unsigned following = 1U + (character >= 0x800 ? 1U : 0U) + (character >= 0x10000 ? 1U : 0U);
    put((0xFF80U >> following & 0xFFU) | character >> (6 * following));
    for (unsigned left = following; left-- > 0;)
        put(0x80U | (character >> (6 * left) & 0x3FU));
}

std::string fromUtf16(std::string_view bytes, bool bigEndian) {
    const auto unitAt = [&](std::size_t at) -> char32_t {
        const auto first = static_cast<unsigned char>(bytes[at]);
        const auto second = static_cast<unsigned char>(bytes[at + 1]);
        return bigEndian ? first * 256U + second : second * 256U + first;
    };
    std::string text;
    for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
        char32_t character = unitAt(at);
        if (character >> 10U == 0x36 && at + 3 < bytes.size() && unitAt(at + 2) >> 10U == 0x37) {
            at += 2;
            character = 0x10000 + ((character & 0x3FFU) << 10U | (unitAt(at) & 0x3FFU));
        }
        appendUtf8(text, character);
    }
    return text;
}

/// Without a mark, UTF-16 shows itself by the zero in every other byte of plain letters.
bool mostlyZero(std::string_view bytes, std::size_t parity) {
    std::size_t zeros = 0;
    const std::size_t sample = std::min<std::size_t>(bytes.size(), 1024);
    for (std::size_t at = parity; at < sample; at += 2)
        zeros += bytes[at] == '\0' ? 1 : 0;
    return zeros * 4 > sample;
}

} // namespace

std::string toUtf8(std::string_view bytes) {
    if (bytes.starts_with("\xEF\xBB\xBF"))
        return std::string(bytes.substr(3));
    if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF"))
        return fromUtf16(bytes.substr(2), bytes.front() == '\xFE');
    if (const bool bigEndian = mostlyZero(bytes, 0); bigEndian != mostlyZero(bytes, 1))
        return fromUtf16(bytes, bigEndian);
    return std::string(bytes);
}

std::string withWindows1252Decoded(std::string_view text) {
    // From 0xA0 on, a byte is its own code point.
    constexpr char32_t firstHigh = 0x80;
    constexpr std::u32string_view high = U"€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ";
    std::string decoded;
    while (!text.empty()) {
        const std::string_view character = firstCharacter(text);
        const char32_t byte = static_cast<unsigned char>(character.front());
        if (character.size() > 1 || byte < firstHigh)
            decoded += character;
        else
            appendUtf8(decoded, byte - firstHigh < high.size() ? high[byte - firstHigh] : byte);
        text.remove_prefix(character.size());
    }
    return decoded;
}

std::string_view firstCharacter(std::string_view text) {
    const auto leadingOnes = [](char byte) { return std::countl_one(static_cast<unsigned char>(byte)); };
    const auto length = static_cast<std::size_t>(leadingOnes(text.front()));
    const bool whole =
        length >= 2 && length <= 4 && length <= text.size() &&
        std::ranges::all_of(text.substr(1, length - 1), [&](char byte) { return leadingOnes(byte) == 1; });
    return text.substr(0, whole ? length : 1);
}

Error tooLarge(std::size_t limit) {
    return Error(
        Message::tr("the file is too large (over %1 MB)").arg(static_cast<std::int64_t>(limit >> 20U)));
}

} // namespace jobhunt
