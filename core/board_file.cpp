#include "core/board_file.h"

#include "core/encoding.h"
#include "core/text.h"

#include <algorithm>

namespace jobhunt {
namespace {

// The last four are the no-break, narrow no-break and zero-width spaces and a stray byte-order mark.
constexpr std::array<std::string_view, 8> kSeparators{
    " ", "\t", ",", ";", "\xC2\xA0", "\xE2\x80\xAF", "\xE2\x80\x8B", "\xEF\xBB\xBF"};

Error errorInLine(int line, const Message& cause) {
    return Error(Message::tr("line %1: %2").arg(line).arg(cause));
}

struct ScannedLine {
    std::vector<BoardFile::Square> squares;
    std::optional<BoardFile::Square> firstStray;
    int squareCharacters = 0;
    int strayCharacters = 0;
    bool binary = false;

    [[nodiscard]] bool couldBeTitle() const { return strayCharacters > squareCharacters; }
};

ScannedLine scan(std::string_view text, int line, std::span<const std::string_view> symbols) {
    // A spreadsheet may put every cell in quotes.
    const bool quotesPair = std::ranges::count(text, '"') % 2 == 0;
    ScannedLine scanned;
    for (int column = 1; !text.empty();) {
        const auto symbol = std::ranges::find_if(symbols, [&](std::string_view candidate) {
            return std::ranges::equal(text.substr(0, candidate.size()), candidate, {}, raised);
        });
        if (symbol != symbols.end()) {
            scanned.squares.push_back({*symbol, line, column});
            scanned.squareCharacters += static_cast<int>(symbol->size());
            column += static_cast<int>(symbol->size());
            text.remove_prefix(symbol->size());
            continue;
        }
        const std::string_view character = firstCharacter(text);
        if (std::ranges::count(kSeparators, character) == 0 && !(quotesPair && character == "\"")) {
            scanned.binary = scanned.binary || static_cast<unsigned char>(character.front()) < ' ';
            if (scanned.strayCharacters++ == 0)
                scanned.firstStray = {character, line, column};
        }
        text.remove_prefix(character.size());
        ++column;
    }
    return scanned;
}

/// Calls `visit` for each line, whichever way the lines end.
template <class Visit>
void forEachLine(std::string_view text, Visit visit) {
    if (text.ends_with('\x1A')) // the end-of-file mark of old Windows tools
        text.remove_suffix(1);
    for (int line = 1; !text.empty(); ++line) {
        const std::size_t end = std::min(text.find_first_of("\r\n"), text.size());
        visit(text.substr(0, end), line);
        text.remove_prefix(end);
        text.remove_prefix(std::min<std::size_t>(text.starts_with("\r\n") ? 2 : 1, text.size()));
    }
}

} // namespace

Error BoardFile::Square::error(const Message& cause) const {
    return Error(Message::tr("line %1, column %2: %3").arg(line).arg(column).arg(cause));
}

BoardFile::BoardFile(std::string_view bytes, std::span<const std::string_view> symbols, Size largest) {
    if (bytes.size() > kMaxBoardFileBytes)
        throw tooLarge(kMaxBoardFileBytes);
    const std::string text = toUtf8(bytes);
    const std::string legend = joined({symbols.begin(), symbols.end()}, " ");
    int firstTitle = 0;
    forEachLine(text, [&](std::string_view characters, int line) {
        const ScannedLine scanned = scan(characters, line, symbols);
        if (scanned.binary)
            throw errorInLine(line, Message::tr("this is binary data, not a board in text"));
        if (squares_.empty() && scanned.couldBeTitle())
            firstTitle = firstTitle == 0 ? line : firstTitle;
        else if (const auto& stray = scanned.firstStray)
            throw stray->error(Message::tr("%1 is not a square (the squares are %2)")
                                   .arg(inQuotes(stray->symbol))
                                   .arg(legend));
        else if (!scanned.squares.empty())
            addRow(scanned.squares, largest);
    });
    if (squares_.empty() && firstTitle == 0)
        throw errorInLine(1, Message::tr("the file is empty"));
    if (squares_.empty())
        throw errorInLine(firstTitle,
                          Message::tr("there is text, but no board (the squares are %1)").arg(legend));
}

void BoardFile::addRow(const std::vector<Square>& row, Size largest) {
    const int line = row.front().line;
    const int width = static_cast<int>(row.size());
    if (size_.height > 0 && width != size_.width)
        throw errorInLine(line, Message::tr("this row has %1 squares, but the row in line %2 has %3")
                                    .arg(width)
                                    .arg(squares_.front().line)
                                    .arg(size_.width));
    if (width > largest.width || size_.height == largest.height)
        throw errorInLine(
            line,
            Message::tr("the board is larger than %1 by %2 squares").arg(largest.width).arg(largest.height));
    size_ = {width, size_.height + 1};
    squares_.insert(squares_.end(), row.begin(), row.end());
}

Position BoardFile::theOnly(std::string_view symbol) const {
    const auto first = std::ranges::find(squares_, symbol, &Square::symbol);
    if (first == squares_.end())
        throw error(Message::tr("the board has no %1").arg(std::string(symbol)));
    if (const auto second = std::ranges::find(first + 1, squares_.end(), symbol, &Square::symbol);
        second != squares_.end())
        throw second->error(
            Message::tr("a second %1; the first is in line %2").arg(std::string(symbol)).arg(first->line));
    return size_.squareAt(static_cast<int>(first - squares_.begin()));
}

Error BoardFile::error(const Message& cause) const {
    if (size_.height == 1)
        return errorInLine(squares_.front().line, cause);
    return Error(
        Message::tr("lines %1 to %2: %3").arg(squares_.front().line).arg(squares_.back().line).arg(cause));
}

int likeness(std::string_view bytes, std::span<const std::string_view> symbols) {
    int characters = 0;
    const std::string text = toUtf8(bytes.substr(0, kMaxBoardFileBytes));
    forEachLine(text, [&](std::string_view row, int line) {
        const ScannedLine scanned = scan(row, line, symbols);
        characters += scanned.couldBeTitle() ? 0 : scanned.squareCharacters;
    });
    return characters;
}

} // namespace jobhunt
