#include "ui/gems/review_page.h"

#include "ui/board/board_scene.h"
#include "ui/gems/gems_view.h"
#include "ui/look/theme.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/legend.h"

#include <QBoxLayout>

namespace jobhunt::ui {

namespace {

/// Those of the player whose turn it is.
QString movesOf(gems::Game game, const std::vector<Input>& line) {
    const int mover = game.turn();
    QStringList moves;
    for (const Input& move : line) {
        if (game.turn() == mover)
            moves << nameOf(move.direction().value_or(Direction::Up));
        game.apply(move);
    }
    return moves.join(", ");
}

} // namespace

ReviewPage::ReviewPage(const Services& services, const Record& record, const gems::Review& review)
    : ReplayPage(services, withInputs(record, review.moves), tr("Review")), mistakes_(review.mistakes),
      lines_(review.lines) {
    if (!mistakes_.empty()) {
        controls().insertWidget(2, newButton(tr("Next mistake"), this, [this] { seekNextMistake(); }));
        playOn_ = newButton(tr("Play from here"), this, [this] { playOn(); });
        controls().insertWidget(3, playOn_);
        seek(mistakes_.front().input);
    }
    ReviewPage::arrived();
}

void ReviewPage::seekNextMistake() {
    const auto next = std::ranges::upper_bound(mistakes_, position(), {}, &gems::Mistake::input);
    seek((next == mistakes_.end() ? mistakes_.front() : *next).input);
}

void ReviewPage::playOn() {
    Record again = session().record();
    again.retried = true;
    emit playWanted(again);
}

void ReviewPage::showLine(const std::vector<Input>& line) {
    gems::Game game = gameOf<gems::Game>(session());
    const int mover = game.turn();
    std::array<std::vector<Position>, 2> ways{{{game.players()[0].at}, {game.players()[1].at}}};
    for (const Input& move : line) {
        const int player = game.turn();
        game.apply(move);
        ways[player].push_back(game.players()[player].at);
    }
    view().scene().addTrail(ways[mover], colours().accent, Qt::SolidLine, -0.07);
    view().scene().addTrail(ways[1 - mover], colours().muted, Qt::DotLine, 0.07);
}

void ReviewPage::arrived() {
    view().scene().clearArrows();
    if (playOn_)
        playOn_->setEnabled(!session().over());
    const auto mistake = std::ranges::find(mistakes_, position(), &gems::Mistake::input);
    if (mistakes_.empty()) {
        view().legend().say(tr("No move threw away a win or a tie."), Legend::Tone::Good);
    } else if (mistake == mistakes_.end()) {
        ReplayPage::arrived();
    } else {
        setPlaying(false);
        const auto& game = gameOf<gems::Game>(session());
        const Position from = game.players()[mistake->player].at;
        const std::vector<Input>& line = lines_.at(mistake - mistakes_.begin());
        showLine(line);
        view().scene().addArrow(from, mistake->played, colours().warning, true);
        view().scene().addArrow(from, mistake->better, colours().accent);
        const QString text = mistake->hadWin
                                 ? tr("Mistake %1 of %2, by %3: %4 threw away a win. Better: %5.")
                                 : tr("Mistake %1 of %2, by %3: %4 threw away a tie. Better: %5.");
        view().legend().say(
            text.arg(mistake - mistakes_.begin() + 1)
                .arg(mistakes_.size())
                .arg(nameOfPlayer(session(), mistake->player), nameOf(mistake->played), movesOf(game, line)),
            Legend::Tone::Bad);
    }
}

} // namespace jobhunt::ui
