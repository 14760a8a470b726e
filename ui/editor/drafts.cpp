#include "ui/editor/drafts.h"

#include "ui/editor/board_kit.h"
#include "ui/editor/draft.h"

#include <QDir>

namespace jobhunt::ui {
namespace {

/// How the names of a game's copies begin.
QString stemOf(GameKind game) {
    return QString::fromStdString(wordFor(game)) + '-';
}

} // namespace

Drafts::Drafts(QString folder) : folder_(std::move(folder)) {}

Drafts::~Drafts() = default;

Draft& Drafts::of(GameKind game, const BoardKit& kit) {
    latest_ = game;
    std::unique_ptr<Draft>& draft = drafts_[game];
    if (!draft)
        draft = std::make_unique<Draft>(kit.symbols(), kit.blank(), folder_ + '/' + stemOf(game));
    return *draft;
}

std::optional<GameKind> Drafts::latest() const {
    if (latest_)
        return latest_;
    for (const QString& name : QDir(folder_).entryList({"*.txt"}, QDir::Files, QDir::Time))
        for (const GameKind game : allOf<GameKind>())
            if (name.startsWith(stemOf(game)))
                return game;
    return std::nullopt;
}

std::optional<Message> Drafts::keep() {
    std::optional<Message> failure;
    for (const auto& [game, draft] : drafts_)
        if (std::optional<Message> why = draft->keep())
            failure = std::move(why);
    return failure;
}

} // namespace jobhunt::ui
