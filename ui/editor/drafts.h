#pragma once

#include "core/message.h"
#include "core/options.h"

#include <QString>

#include <map>
#include <memory>

namespace jobhunt::ui {

class BoardKit;
class Draft;

/// The window's Draft for each game. They outlive the editor's page, and nothing is read before one is asked
/// for.
class Drafts {
public:
    explicit Drafts(QString folder);
    ~Drafts();

    Draft& of(GameKind game, const BoardKit& kit);
    /// The game that was last drawn for, in this window or before it.
    [[nodiscard]] std::optional<GameKind> latest() const;
    /// Draft::keep(), for all of them.
    std::optional<Message> keep();

private:
    QString folder_;
    std::map<GameKind, std::unique_ptr<Draft>> drafts_;
    std::optional<GameKind> latest_;
};

} // namespace jobhunt::ui
