#pragma once

#include "core/snake/arena/game.h"
#include "ui/snake/texts/multiplier_texts.h"
#include "ui/widgets/note.h"

// How snakes, decorations and their acts are put into words. All of it is worked out from labels and traits,
// so a new catalogue row needs no text but its label.
namespace jobhunt::ui {

QString nameOf(snake::Loss loss);

/// "Referral x3", "Insurance saves her".
QString textOf(const snake::Act& act);

/// What a species or a decoration does, in words.
struct CardText {
    QString name;
    QString factor;   ///< "x1.5" or "+3"
    Notes notes;      ///< Its description, and a line for each other trait that it touches.
    QString change{}; ///< In a game: "x2 → x3".

    QString whole{}; ///< On a usual snake: the factor, unless the description gives it, and then the notes.

    /// "Points x1.5"
    [[nodiscard]] QString points() const;
    /// The notes as sentences.
    [[nodiscard]] QString sentences() const;
};
CardText speciesText(const snake::Catalogue& catalogue, const std::string& id);
/// On a snake with the usual traits.
CardText decorationText(const snake::Catalogue& catalogue, const std::string& id);
/// Round the snake of `inside`, whose traits may be at their limits. A card that fails says so in its notes.
CardText decorationText(const snake::Game& game, const snake::Cv& inside, const snake::Cv::Card& card);

/// A card's name, or that of taking none.
QString nameOfChoice(const snake::Catalogue& catalogue, const std::string& id);
/// The advice of adviseChoice() as a player would give it.
QString adviceText(const snake::Game& game, const std::vector<Input>& advice);

} // namespace jobhunt::ui
