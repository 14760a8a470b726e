#include "core/board/lines.h"

#include "core/encoding.h"

#include <algorithm>
#include <array>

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

/// `character` is one whole character of UTF-8.
std::string_view asTyped(std::string_view character) {
    if (character.size() == 1)
        return character;
    for (const auto& [characters, typed] : kReplacements)
        if (characters.find(character) != std::string_view::npos)
            return typed;
    return {&kForeignLetter, 1};
}

bool isGapOrQuote(char character) {
    return character == '"' || kGaps.find(character) != std::string_view::npos;
}

Line lineOf(std::string_view source, int number, Dashes dashes) {
    Line line{.number = number, .source = source};
    for (int column = 1; !source.empty(); ++column) {
        const std::string_view character = firstCharacter(source);
        source.remove_prefix(character.size());
        if (static_cast<unsigned char>(character.front()) < ' ' && character != "\t")
            throw errorInLine(number, Message::tr("this is binary data, not a board in text"));

        const bool alone = (line.text.empty() || isGapOrQuote(line.text.back())) &&
                           (source.empty() || isGapOrQuote(source.front()));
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

int Line::columnAt(std::size_t offset) const {
    return columns.empty() ? 1 : columns[std::min(offset, columns.size() - 1)];
}

std::string_view Line::sourceAt(std::size_t offset) const {
    std::string_view rest = source;
    for (int column = 1; column < columnAt(offset); ++column)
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

bool hasDashes(std::string_view text) {
    return text.find(kEnDash) != std::string_view::npos || text.find(kEmDash) != std::string_view::npos;
}

Error errorInLine(int line, const Message& cause) {
    return Error(Message::tr("line %1: %2").arg(line).arg(cause));
}

Error errorInColumn(int line, int column, const Message& cause) {
    return Error(Message::tr("line %1, column %2: %3").arg(line).arg(column).arg(cause));
}

} // namespace jobhunt::board
