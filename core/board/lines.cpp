#include "core/board/lines.h"

#include "core/text.h"

#include <algorithm>
#include <array>
#include <bit>

namespace jobhunt::board {
namespace {

constexpr std::string_view kEnDash = "–";
constexpr std::string_view kEmDash = "—";

struct Replacement {
    std::string_view characters;
    std::string_view typed;
};

constexpr std::array<Replacement, 9> kReplacements{{
    {"\u00A0\u2002\u2003\u2007\u2009\u202F\u3000", " "},
    {"\u200B\uFEFF", ""}, // the zero-width space and a stray byte-order mark
    {"…", "..."},
    {"‐‑‒–—―−", "-"},
    {"“”„‟«»", "\""},
    {"×", "x"},
    {"─━═", "="},
    {"│┃║", {&kBoxBar, 1}},
    {"┌┐└┘├┤┬┴┼┏┓┗┛┣┫┳┻╋╔╗╚╝╠╣╦╩╬╭╮╰╯╒╕╘╛╞╡╤╧╪╟╢╫┡┩╇", "+"},
}};

/// The first byte of a character in UTF-8 has a leading 1 for each of its bytes.
std::string_view firstCharacter(std::string_view text) {
    return text.substr(0, std::max(std::countl_one(static_cast<unsigned char>(text.front())), 1));
}

/// `character` is one whole character of UTF-8.
std::string_view asTyped(std::string_view character) {
    if (character.size() == 1)
        return character;
    for (const auto& [characters, typed] : kReplacements)
        if (characters.find(character) != std::string_view::npos)
            return typed;
    // Blocks, arrows and the like begin with this byte, and pictures have four.
    return {character.front() == '\xE2' || character.size() == 4 ? &kForeignSign : &kForeignLetter, 1};
}

Line lineOf(std::string_view source, int number, Dashes dashes) {
    const std::string gapsAndQuote = std::string(kGaps) + '"';
    Line line{.number = number, .source = source};
    for (int column = 1; !source.empty(); ++column) {
        const std::string_view character = firstCharacter(source);
        source.remove_prefix(character.size());
        if (static_cast<unsigned char>(character.front()) < ' ' && character != "\t")
            throw errorInLine(number, Message::tr("this is binary data, not text: save the board as UTF-8"));

        const bool alone = (line.text.empty() || consistsOf({&line.text.back(), 1}, gapsAndQuote)) &&
                           (source.empty() || consistsOf(source.substr(0, 1), gapsAndQuote));
        if (!alone && (character == kEnDash || character == kEmDash))
            line.text.append(character == kEnDash ? dashes.en : dashes.em, '-');
        else
            line.text += asTyped(character);
        line.columns.resize(line.text.size(), column);
    }
    return line;
}

} // namespace

Line Line::part(std::size_t from, std::size_t to) const {
    return {number, source, text.substr(from, to - from),
            std::vector<int>(columns.begin() + from, columns.begin() + to), framed};
}

int Line::columnOf(std::string_view piece) const {
    if (offsetOf(piece) < columns.size())
        return columns[offsetOf(piece)];
    return columns.empty() ? 1 : columns.back() + 1;
}

std::string_view Line::sourceOf(std::string_view piece) const {
    std::string_view rest = source;
    for (int column = columnOf(piece); column > 1; --column)
        rest.remove_prefix(firstCharacter(rest).size());
    return firstCharacter(rest);
}

Lines linesOf(std::string_view text, Dashes dashes) {
    if (text.ends_with('\x1A')) // the end-of-file mark of old Windows tools
        text.remove_suffix(1);
    Lines lines;
    for (int number = 1; !text.empty(); ++number) {
        const std::size_t end = std::min(text.find_first_of("\r\n"), text.size());
        lines.push_back(lineOf(text.substr(0, end), number, dashes));
        text.remove_prefix(end);
        text.remove_prefix(std::min<std::size_t>(text.starts_with("\r\n") ? 2 : 1, text.size()));
    }
    return lines;
}

bool isLetter(char character) {
    return (raised(character) >= 'A' && raised(character) <= 'Z') || character == kForeignLetter;
}

bool consistsOf(std::string_view text, std::string_view characters) {
    return !text.empty() && text.find_first_not_of(characters) == std::string_view::npos;
}

bool isNumber(std::string_view text) {
    return consistsOf(text, "0123456789");
}

bool isHyphens(std::string_view text) {
    return wordsOf(text).size() == 1 && consistsOf(wordsOf(text).front(), "-");
}

std::vector<std::string_view> wordsOf(std::string_view text, std::string_view gaps) {
    std::vector<std::string_view> words;
    for (std::size_t begin = text.find_first_not_of(gaps); begin < text.size();) {
        words.push_back(text.substr(begin, text.find_first_of(gaps, begin) - begin));
        begin = text.find_first_not_of(gaps, begin + words.back().size());
    }
    return words;
}

Error errorInLine(int line, const Message& cause) {
    return Error(Message::tr("line %1: %2").arg(line).arg(cause));
}

Error errorInColumn(int line, int column, const Message& cause) {
    return Error(Message::tr("line %1, column %2: %3").arg(line).arg(column).arg(cause));
}

} // namespace jobhunt::board
