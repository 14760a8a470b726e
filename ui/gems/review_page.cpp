#include "ui/gems/review_page.h"

#include "ui/board/board_scene.h"
#include "ui/gems/gems_view.h"
#include "ui/look/theme.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/legend.h"

#include <QBoxLayout>

namespace jobhunt::ui {

ReviewPage::ReviewPage(const Services& services, const Record& record, const gems::Review& review)
    : ReplayPage(services, withInputs(record, review.moves), tr("Review")), mistakes_(review.mistakes) {
    if (!mistakes_.empty()) {
        controls().insertWidget(2, newButton(tr("Next mistake"), this, [this] { seekNextMistake(); }));
        seek(mistakes_.front().input);
    }
    ReviewPage::arrived();
}

void ReviewPage::seekNextMistake() {
    const auto next = std::ranges::upper_bound(mistakes_, position(), {}, &gems::Mistake::input);
    seek((next == mistakes_.end() ? mistakes_.front() : *next).input);
}

void ReviewPage::arrived() {
    view().scene().clearArrows();
    const auto mistake = std::ranges::find(mistakes_, position(), &gems::Mistake::input);
    if (mistakes_.empty()) {
        view().legend().say(tr("No move threw away a win or a tie."), Legend::Tone::Good);
    } else if (mistake == mistakes_.end()) {
        ReplayPage::arrived();
    } else {
        setPlaying(false);
        const auto& game = gameOf<gems::Game>(session());
        const Position from = game.players()[mistake->player].at;
        view().scene().addArrow(from, mistake->played, colours().warning, true);
        view().scene().addArrow(from, mistake->better, colours().accent);
        const QString text = mistake->hadWin
                                 ? tr("Mistake %1 of %2, by %3: %4 threw away a win. Better: %5.")
                                 : tr("Mistake %1 of %2, by %3: %4 threw away a tie. Better: %5.");
        view().legend().say(
            text.arg(mistake - mistakes_.begin() + 1)
                .arg(mistakes_.size())
                .arg(nameOfPlayer(game, mistake->player), nameOf(mistake->played), nameOf(mistake->better)),
            Legend::Tone::Bad);
    }
}

} // namespace jobhunt::ui
