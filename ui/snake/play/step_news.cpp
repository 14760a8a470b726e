#include "ui/snake/play/step_news.h"

#include "ui/snake/drawing/snake_look.h"
#include "ui/snake/texts/ladder_texts.h"
#include "ui/snake/texts/snake_texts.h"
#include "ui/texts.h"

#include <QObject>

namespace jobhunt::ui {
namespace {

using snake::Event;

/// More would hide the board. The line under it has them all.
constexpr std::size_t kMostFloats = 2;
constexpr std::ptrdiff_t kMostMotifs = 2;

std::optional<Sound> soundOf(Event::Kind kind) {
    switch (kind) {
    case Event::Kind::AteOffer: return Sound::Offer;
    case Event::Kind::AteFood: return Sound::Food;
    case Event::Kind::RoundOver: return Sound::Round;
    case Event::Kind::Crashed:
    case Event::Kind::Starved: return Sound::Crash;
    case Event::Kind::Won: return Sound::Win;
    case Event::Kind::Favour: return Sound::BigOffer;
    case Event::Kind::Scammed:
    case Event::Kind::OutOfOrder: return Sound::Crumble;
    case Event::Kind::Overtime: return Sound::Warning;
    default: return std::nullopt;
    }
}

/// A payment is big beside what a plain offer would give her. A streak alone never makes it so.
int weightOf(const snake::Game& game, const snake::Score& points) {
    const auto isAtLeast = [&](int offers) {
        return points >=
               game.traits().multiplier.appliedTo(offers * game.rules().offerPoints *
                                                  (asLadder(game) ? asLadder(game)->payFactor() : 1));
    };
    return isAtLeast(9) ? 3 : isAtLeast(3) ? 2 : 1;
}

/// What is not a card's doing.
void addFloats(std::vector<PopUps::Text>& floats, const snake::Game& game, const Event& event) {
    if (event.kind == Event::Kind::AteOffer) {
        floats.insert(floats.begin(),
                      {'+' + shortened(event.points.text()), {}, true, weightOf(game, event.points)});
    } else if (event.kind == Event::Kind::Favour) {
        floats.insert(floats.begin() + (floats.empty() ? 0 : 1), {QObject::tr("A favour!"), {}, true, 0});
    } else if (event.kind == Event::Kind::Scammed) {
        floats.push_back(
            {QObject::tr("Scam: −%1 stamina").arg(asLadder(game)->rules().scamStamina), {}, false, 0});
    } else if (event.kind == Event::Kind::OutOfOrder) {
        floats.push_back({QObject::tr("Not its turn"), {}, false, 0});
    } else if (event.kind == Event::Kind::StreakEnded) {
        floats.push_back({QObject::tr("Streak lost"), {}, false, 0});
    }
}

} // namespace

Cue cueOf(const snake::Label& card) {
    return {Sound::Card, qChecksum(QByteArray::fromStdString(card.id))};
}

StepNews StepNews::of(const snake::Game& game, const std::vector<Event>& events) {
    const snake::Ladder* ladder = asLadder(game);
    StepNews news;
    QStringList said;
    QStringList acts;
    for (const Event& event : events)
        acts << (event.act ? textOf(*event.act) : QString());
    std::optional<Sound> last; // An ending outranks the catch that brought it.
    for (qsizetype index = 0; index < acts.size(); ++index) {
        const Event& event = events[index];
        if (const std::optional<Sound> sound = soundOf(event.kind))
            last = sound;
        addFloats(news.floats, game, event);
        if (const QString lesson = ladder ? lessonOf(*ladder, event) : QString(); !lesson.isEmpty())
            news.lesson = lesson;
        if (event.failure) {
            said << sentence(*event.failure) + ' ' + QObject::tr("She went on without the cards.");
            news.failed = true;
        }
        // A twist acts all the time, and was announced.
        if (event.act && event.act->serial != snake::Cv::Card::kTwist && acts.indexOf(acts[index]) == index) {
            const snake::Act& act = *event.act;
            const qsizetype count = acts.count(acts[index]);
            said << (count > 1 ? QObject::tr("%1 (%2 times)").arg(acts[index]).arg(count) : acts[index]);
            if (act.request != snake::Request::Pay) // The offer's tag has told of a payment.
                news.floats.push_back({said.back(), badgeOf(act.card), act.effect->worth() >= 0, 0});
            if (std::ssize(news.cues) < kMostMotifs)
                news.cues.push_back(cueOf(act.card));
        }
    }
    if (last == Sound::Offer && news.floats.front().weight > 1)
        last = Sound::BigOffer;
    if (last == Sound::Offer || last == Sound::BigOffer) // The badges' notes come first, as the badges fire.
        news.cues.insert(news.cues.begin(), {*last, static_cast<std::uint32_t>(game.cv().placesTaken())});
    else if (last && (news.cues.empty() || last != Sound::Food))
        news.cues.push_back({*last});
    news.floats.resize(std::min(news.floats.size(), kMostFloats));
    news.line = said.join(" · ");
    return news;
}

} // namespace jobhunt::ui
