#include "ui/pages/today_row.h"

#include "ui/calendar.h"
#include "ui/dates.h"
#include "ui/look/style.h"
#include "ui/scores/day_book.h"
#include "ui/storage/score_book.h"
#include "ui/widgets/announce.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/fitted_text.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QToolButton>

namespace jobhunt::ui {

namespace {

/// A name, and under it how the game went. Each shrinks to fit.
class DayButton : public QPushButton {
public:
    DayButton() {
        setAutoDefault(true);
        setAttribute(Qt::WA_Hover);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    }

protected:
    void paintEvent(QPaintEvent*) override {
        QPainter painter(this);
        Plate{8, hasFocus(), underMouse(), isDown()}.paint(painter, rect());
        const QRectF line(5, 3, width() - 10, height() / 2.0 - 3);
        const int pixels = QFontInfo(font()).pixelSize();
        painter.setPen(colours().text);
        drawFitted(painter, line, Qt::AlignCenter, text().section('\n', 0, 0), pixels);
        painter.setPen(text().startsWith(u'✓') ? colours().text : colours().muted);
        drawFitted(painter, line.translated(0, line.height()), Qt::AlignCenter, text().section('\n', 1),
                   pixels);
    }
};

} // namespace

TodayRow::TodayRow(const Services& services) : services_(services), date_(newLabel()) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(5);
    const auto addTurner = [&](const char* name, const char* arrow, const QString& tip, int days) {
        auto* button = new QToolButton;
        button->setObjectName(name);
        button->setText(arrow);
        button->setToolTip(tip);
        button->setAccessibleName(tip);
        button->setAutoRaise(true);
        connect(button, &QToolButton::clicked, this, [this, days] { turnBy(days); });
        row->addWidget(button);
        return button;
    };
    addTurner("day-before", "◀", tr("The day before"), -1);
    date_->setObjectName("day");
    date_->setAlignment(Qt::AlignCenter);
    row->addWidget(date_, 5);
    later_ = addTurner("day-after", "▶", tr("The day after"), 1);
    for (const GameKind game : allOf<GameKind>()) {
        auto* button = new DayButton;
        connect(button, &QPushButton::clicked, this, [this, game] { play(game); });
        button->setObjectName(QString::fromStdString("today-" + wordFor(game)));
        row->addWidget(button, games_.empty() ? 6 : 5);
        games_[game] = button;
    }
    copy_ = newButton({}, this, [this] { copyResult(); });
    copy_->setObjectName("copy-result");
    row->addWidget(copy_);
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
        pastDay_ ? date : (streak > 0 ? tr("Today · Streak: %1").arg(streak) : tr("Today")) + '\n' + date);
    later_->setEnabled(pastDay_.has_value());
    bool anyDone = false;
    for (const auto& [game, button] : games_) {
        const std::optional<QString> outcome = book.firstAttempt(game, day());
        button->setText((outcome ? "✓ " : "") + book.nameOf(game) + '\n' +
                        outcome.value_or(services_.scores.isRead() ? tr("Not played") : "…"));
        setPlainToolTip(*button, outcome ? tr("First attempt: %1").arg(*outcome)
                                         : tr("The same game for everyone on this day"));
        button->setAccessibleName(tr("Daily challenge of %1").arg(date) + ": " + button->text().simplified());
        anyDone = anyDone || outcome;
    }
    copy_->setText(tr("Copy\nresult"));
    copy_->setEnabled(anyDone);
}

void TodayRow::copyResult() {
    QGuiApplication::clipboard()->setText(DayBook(services_).textToShare(day()));
    copy_->setText(tr("✓\nCopied"));
    announce(*this, tr("The result is copied."));
}

} // namespace jobhunt::ui
