#include "ui/window/status_line.h"

#include "core/share_code.h"
#include "ui/calendar.h"
#include "ui/dates.h"
#include "ui/scores/score_texts.h"
#include "ui/settings/settings.h"
#include "ui/widgets/controls.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QToolButton>
#include <QToolTip>

namespace jobhunt::ui {

StatusLine::StatusLine(const Services& services)
    : services_(services), button_(new QToolButton), flags_(newLabel({}, Type::Muted)) {
    setSizeGripEnabled(false);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    keepSize(*button_, 0, 1.6);
    button_->setObjectName("status");
    button_->setAutoRaise(true);
    button_->setFocusPolicy(Qt::NoFocus); // The keyboard has the Game menu's Card bench and Copy code.
    button_->setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
    auto* line = new QWidget;
    newBox(kRow, {button_, nullptr, flags_}, line)->setContentsMargins(0, 0, 6, 0);
    keepSize(*line, 0, 1.6);
    addPermanentWidget(line, 1); // Permanent, so that nothing ever covers the multiplier.
    connect(button_, &QToolButton::clicked, this,
            [this] { showsMultiplier_ ? emit multiplierClicked() : copyCode(); });
}

void StatusLine::display(const Session* session, const std::optional<MultiplierBreakdown>& breakdown) {
    QStringList flags;
    if (const QDate day =
            session ? QDate::fromString(QString::fromStdString(session->day()), Qt::ISODate) : QDate();
        day.isValid())
        flags << (day == services_.calendar.today() ? tr("Daily challenge")
                                                    : tr("Daily challenge of %1").arg(dateText(day)));
    if (session && !session->ranked())
        flags << (session->assisted() ? tr("Assisted") : tr("Not ranked"));
    if (services_.settings.muted)
        flags << tr("Muted");
    flags_->setText(flags.join(" · "));

    code_ = session && session->hasCode() ? QString::fromStdString(shareCode(session->options())) : QString();
    showsMultiplier_ = breakdown.has_value();
    button_->setVisible(session != nullptr);
    button_->setEnabled(breakdown || !code_.isEmpty());
    if (breakdown) {
        forms_ = QStringList{breakdown->line} + breakdown->shorter;
        setPlainToolTip(*button_, breakdown->exact + '\n' +
                                      tr("Click to see how the decorators wrap the snake.") +
                                      (code_.isEmpty() ? QString() : '\n' + tr("Code: %1").arg(code_)));
    } else if (session) {
        const QString summary = summaryOf(services_.uis, session->options(), session->typed());
        forms_ = code_.isEmpty() ? QStringList{summary} : QStringList{summary + " · " + code_, code_};
        setPlainToolTip(*button_, tr("Whoever enters this code gets the same game. Click to copy it."));
    }
    button_->setAccessibleName(forms_.value(0));
    fit();
}

void StatusLine::resizeEvent(QResizeEvent* event) {
    QStatusBar::resizeEvent(event);
    fit();
}

// A long multiplier loses its names, and then its end. The tooltip has all of it.
void StatusLine::fit() {
    const int room = width() - flags_->sizeHint().width() - 3 * emOf(font());
    QString text;
    for (const QString& form : forms_)
        if (text.isEmpty() || fontMetrics().horizontalAdvance(text) > room)
            text = form;
    button_->setText(fontMetrics().elidedText(text, Qt::ElideRight, room).replace('&', "&&"));
}

void StatusLine::copyCode() {
    QGuiApplication::clipboard()->setText(code_);
    QToolTip::showText(mapToGlobal(QPoint(0, -2 * height())), tr("The code is copied."), this);
}

} // namespace jobhunt::ui
