#include "ui/snake/texts/snake_texts.h"

#include "ui/texts.h"

#include <QObject>

namespace jobhunt::ui {
namespace {

struct TraitWords {
    snake::Percent snake::Traits::* trait;
    bool moreIsBetter;
    snake::Percent least;
    snake::Percent most;
    QString more;
    QString less;
    QString atLimit;
};

Notes described(const snake::Label& label, Notes effects) {
    if (!label.description.empty())
        effects.insert(effects.begin(), {descriptionOf(label)});
    return effects;
}

/// How her traits change, in shares of the usual, so that a card reads the same wherever it is. `alone` has
/// the traits of the card by itself, so that a limit can be named.
Notes traitChanges(const snake::Traits& alone, const snake::Traits& before, const snake::Traits& after,
                   const snake::Rules& rules) {
    const std::array<TraitWords, 3> traits{{
        {&snake::Traits::speed, false, rules.leastSpeed, rules.mostSpeed, QObject::tr("She moves %1% faster"),
         QObject::tr("She moves %1% slower"), QObject::tr("Her speed stays at its limit")},
        {&snake::Traits::hunger, false, rules.leastHunger, rules.mostHunger,
         QObject::tr("Stamina falls %1% faster"), QObject::tr("Stamina falls %1% slower"),
         QObject::tr("Her hunger stays at its limit")},
        {&snake::Traits::offerTime, true, rules.leastOfferTime, rules.mostOfferTime,
         QObject::tr("Offers stay %1% longer"), QObject::tr("Offers stay %1% shorter"),
         QObject::tr("The offers' time stays at its limit")},
    }};
    Notes lines;
    const auto toneOf = [](bool good) { return good ? Note::Tone::Benefit : Note::Tone::Cost; };
    for (const auto& [trait, moreIsBetter, least, most, more, less, atLimit] : traits) {
        const int change = after.*trait - before.*trait;
        const bool limited = after.*trait == least || after.*trait == most;
        const QString line = (change > 0 ? more : less).arg(std::abs(change));
        if (change != 0)
            lines.push_back({limited ? QObject::tr("%1 (the limit)").arg(line) : line,
                             toneOf((change > 0) == moreIsBetter)});
        else if (limited && alone.*trait != snake::Traits().*trait)
            lines.push_back({atLimit});
    }
    if (before.wraps != after.wraps)
        lines.push_back(
            {after.wraps ? QObject::tr("The borders wrap") : QObject::tr("The borders are walls again"),
             toneOf(after.wraps)});
    else if (alone.wraps)
        lines.push_back({QObject::tr("The borders wrap already")});
    return lines;
}

} // namespace

QString nameOf(snake::Loss loss) {
    switch (loss) {
    case snake::Loss::Border: return QObject::tr("She hit the border");
    case snake::Loss::Self: return QObject::tr("She ran into herself");
    case snake::Loss::Stamina: return QObject::tr("She ran out of stamina");
    case snake::Loss::Desk: return QObject::tr("She hit a desk");
    case snake::Loss::Rival: return QObject::tr("She ran into a rival");
    case snake::Loss::HeadOn: return QObject::tr("She met a rival head on");
    case snake::Loss::TurnedDown: return QObject::tr("She was turned down");
    }
    return {};
}

QString textOf(const snake::Act& act) {
    return translated(act.effect->words(nameOf(act.card).toStdString()));
}

QString CardText::points() const {
    // "Points +14" would read as 14 points.
    return (factor.startsWith('x') ? QObject::tr("Points %1") : QObject::tr("Multiplier %1")).arg(factor);
}

QString CardText::sentences() const {
    QStringList lines = textsOf(notes);
    for (QString& line : lines)
        if (!line.endsWith('.'))
            line += '.';
    return lines.join(' ');
}

CardText speciesText(const snake::Catalogue& catalogue, const std::string& id) {
    const auto species = catalogue.newSnake(id);
    const snake::Traits traits = snake::Traits::of(*species);
    Notes notes = described(species->label(), traitChanges(traits, {}, traits, {}));
    notes.insert(notes.begin(), {QObject::tr("Starting length: %1").arg(species->startLength())});
    CardText text{nameOf(species->label()), times(traits.multiplier), notes};
    text.whole = text.points() + ". " + text.sentences();
    return text;
}

CardText decorationText(const snake::Catalogue& catalogue, const std::string& id) {
    const auto sample = catalogue.sample(id);
    const snake::Traits alone = snake::Traits::of(*sample);
    const snake::Layer layer = sample->layers().back();
    CardText text{nameOf(layer.label), stepOf(layer),
                  described(layer.label, traitChanges(alone, {}, alone, {}))};
    const bool factorSaysNothing =
        layer.total == snake::Multiplier() || layer.label.description.starts_with('x');
    const QString factor =
        factorSaysNothing && !layer.label.description.empty() ? QString() : text.points() + ". ";
    text.whole = (factor + text.sentences()).trimmed();
    return text;
}

CardText decorationText(const snake::Game& game, const snake::Cv& inside, const snake::Cv::Card& card) {
    const snake::Catalogue& catalogue = game.catalogue();
    const snake::Rules& rules = game.rules();
    const auto sample = catalogue.sample(card.id);
    try {
        snake::Cv cv = inside;
        cv.cards.push_back(card);
        const auto decorated = cv.build(catalogue);
        const snake::Traits before = snake::Traits::of(*inside.build(catalogue), rules);
        const snake::Traits after = snake::Traits::of(*decorated, rules);
        return {nameOf(sample->label()), stepOf(decorated->layers().back()),
                described(sample->label(), traitChanges(snake::Traits::of(*sample), before, after, rules)),
                times(before.multiplier) + " → " + times(after.multiplier)};
    } catch (const Error& error) {
        return {nameOf(sample->label()), "?", {{sentence(error.message()), Note::Tone::Cost}}};
    }
}

QString nameOfChoice(const snake::Catalogue& catalogue, const std::string& id) {
    return id == Input::kNoChoice ? QObject::tr("No decoration") : nameOf(catalogue.sample(id)->label());
}

QString adviceText(const snake::Game& game, const std::vector<Input>& advice) {
    const auto nameOfCard = [&](const std::string& id) { return nameOfChoice(game.catalogue(), id); };
    QStringList steps;
    for (snake::Cv cv = game.cv(); const Input& input : advice) {
        if (input.action == Input::Action::NewHand)
            return (steps << QObject::tr("Spend a favour on a new hand")).join(". ");
        if (input.action == Input::Action::Buy)
            steps << QObject::tr("Spend a favour to take two");
        if (input.action == Input::Action::Drop)
            steps << QObject::tr("Drop %1").arg(nameOfCard(cv.ids().at(input.from.value_or(1) - 1)));
        else if (input.action == Input::Action::Reorder)
            steps << QObject::tr("Move %1 to place %2")
                         .arg(nameOfCard(cv.ids().at(input.from.value_or(1) - 1)))
                         .arg(input.to.value_or(1));
        else if (input.to)
            steps << QObject::tr("Take %1, in place %2").arg(nameOfCard(input.choice)).arg(*input.to);
        else if (input.choice != Input::kNoChoice)
            steps << QObject::tr("Take %1").arg(nameOfCard(input.choice));
        else
            steps << nameOfCard(input.choice);
        cv = cv.after(input);
    }
    return steps.join(". ");
}

} // namespace jobhunt::ui
