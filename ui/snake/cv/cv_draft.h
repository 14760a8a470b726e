#pragma once

#include "core/snake/arena/cv.h"

namespace jobhunt::ui {

/// The CV as the player is arranging it. Nothing reaches the game until the choice is made, so any of it can
/// be taken back. It may hold one card too many. Places count from 0 at the innermost.
class CvDraft {
public:
    explicit CvDraft(snake::Cv worn);

    [[nodiscard]] snake::Cv cv() const;
    /// Whether the card that is being tried on is one that she wears.
    [[nodiscard]] bool raises() const { return kept().placeRaisedBy(newCard_) > 0; }
    /// The same without the card that is being tried on.
    [[nodiscard]] snake::Cv kept() const;
    [[nodiscard]] int size() const { return static_cast<int>(origins_.size()); }
    /// The place of the card that is being tried on, or of the one whose level that raises.
    [[nodiscard]] std::optional<int> newPlace() const;
    /// Its id, or Input::kNoChoice.
    [[nodiscard]] const std::string& newCard() const { return newCard_; }
    [[nodiscard]] bool untouched() const { return cv() == worn_; }

    /// Outermost, or as another level. The card that was being tried on comes off.
    void tryOn(const std::string& id);
    void takeOff();
    void move(int from, int to);
    void drop(int place);
    /// Any input about the CV.
    void apply(const Input& input);

    /// What makes the game's CV this one: drops, moves, and then the choice.
    [[nodiscard]] std::vector<Input> inputs() const;

    bool operator==(const CvDraft&) const = default;

private:
    static constexpr int kNew = -1;

    snake::Cv worn_;
    std::vector<int> origins_; ///< For each place, where its card is in worn_; or kNew.
    std::string newCard_{Input::kNoChoice};
};

} // namespace jobhunt::ui
