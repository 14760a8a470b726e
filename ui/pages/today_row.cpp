#include "ui/pages/today_row.h"

#include "ui/calendar.h"
#include "ui/dates.h"
#include "ui/game_ui.h"
#include "ui/look/art.h"
#include "ui/look/theme.h"
#include "ui/scores/day_book.h"
#include "ui/storage/score_book.h"
#include "ui/widgets/announce.h"
#include "ui/widgets/card.h"
#include "ui/widgets/controls.h"

#include <QClipboard>
#include <QGuiApplication>

namespace jobhunt::ui {

TodayRow::TodayRow(const Services& services)
    : services_(services), date_(newLabel({}, Type::Heading)),
      later_(newSignButton("»", tr("The day after"), this, [this] { turnBy(1); })),
      copy_(newButton({}, this, [this] { copyResult(); })) {
    QAbstractButton* earlier = newSignButton("«", tr("The day before"), this, [this] { turnBy(-1); });
    earlier->setObjectName("day-before");
    later_->setObjectName("day-after");
    date_->setObjectName("day");
    copy_->setObjectName("copy-result");
    QBoxLayout* column = newBox(kColumn, {}, this);
    column->setSpacing(3);
    column->addLayout(newBox(kRow, {date_, earlier, later_, nullptr, copy_}));
    QBoxLayout* cards = newBox(kRow);
    cards->setSpacing(8);
    column->addLayout(cards, 1);
    for (const GameKind game : allOf<GameKind>()) {
        Card* card = games_[game] = new Card({}, Card::Shape::Wide);
        connect(card, &Card::clicked, this, [this, game] { play(game); });
        card->setObjectName(QString::fromStdString("today-" + wordFor(game)));
        cards->addWidget(card, 1);
    }
    connect(&services.scores, &ScoreBook::changed, this, &TodayRow::refresh);
    connect(&services.calendar, &Calendar::changed, this, &TodayRow::refresh);
    refresh();
}

QDate TodayRow::day() const {
    return pastDay_.value_or(services_.calendar.today());
}

void TodayRow::turnBy(int days) {
    pastDay_ = day().addDays(days);
    refresh();
    announce(*this, date_->text());
}

void TodayRow::play(GameKind game) {
    emit playWanted(DayBook(services_).gameOf(game, day()));
}

void TodayRow::refresh() {
    if (pastDay_ && *pastDay_ >= services_.calendar.today())
        pastDay_.reset();
    const DayBook book(services_);
    const int streak = book.streak();
    const QString date = dateText(day());
    date_->setText(
        pastDay_ ? date : (streak > 0 ? tr("Today · Streak: %1").arg(streak) : tr("Today")) + " · " + date);
    later_->setEnabled(pastDay_.has_value());
    bool anyDone = false;
    for (const auto& [game, button] : games_) {
        const std::optional<QString> outcome = book.firstAttempt(game, day());
        const QString state = outcome                     ? "✓ " + *outcome
                              : services_.scores.isRead() ? tr("Play now") + " ›"
                                                          : "…";
        button->display({art(services_.uis[game].picture()),
                         book.nameOf(game),
                         {},
                         {{state, outcome ? Note::Tone::Plain : Note::Tone::Record}},
                         outcome ? QColor() : QColor(kGold)});
        button->setToolTip(plainToolTip(outcome ? tr("First attempt: %1").arg(*outcome)
                                                : tr("The same game for everyone on this day")));
        button->setAccessibleName(tr("Daily challenge of %1").arg(date) + ": " + book.nameOf(game));
        anyDone = anyDone || outcome;
    }
    copy_->setText(tr("Copy result"));
    copy_->setVisible(anyDone);
}

void TodayRow::copyResult() {
    QGuiApplication::clipboard()->setText(DayBook(services_).textToShare(day()));
    copy_->setText("✓ " + tr("Copied"));
    announce(*this, tr("The result is copied."));
}

} // namespace jobhunt::ui
