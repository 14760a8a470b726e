#include "ui/window/status_line.h"

#include "core/share_code.h"
#include "ui/calendar.h"
#include "ui/dates.h"
#include "ui/scores/score_texts.h"
#include "ui/settings/settings.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/fitted_text.h"
#include "ui/window/multiplier_button.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QToolButton>
#include <QToolTip>

namespace jobhunt::ui {

namespace {

/// A match of different snakes has all their names in its code, which may take no more of the line than this.
constexpr double kCodeShare = 0.33;

/// A text that is cut off in mid-word may say something else.
class ElidedLabel : public QLabel {
public:
    ElidedLabel() { setTextFormat(Qt::PlainText); }

protected:
    void paintEvent(QPaintEvent*) override {
        const QRect area = rect().adjusted(indent(), 0, 0, 0);
        QPainter(this).drawText(area, Qt::AlignVCenter,
                                fontMetrics().elidedText(text(), Qt::ElideRight, area.width()));
    }
};

} // namespace

StatusLine::StatusLine(const Services& services)
    : services_(services), multiplier_(new MultiplierButton), summary_(new ElidedLabel), flags_(newLabel()),
      code_(new QToolButton) {
    setSizeGripEnabled(false);
    summary_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    summary_->setIndent(8);
    flags_->setForegroundRole(QPalette::PlaceholderText);
    flags_->setContentsMargins(0, 0, 6, 0);
    code_->setObjectName("code");
    code_->setAutoRaise(true);
    code_->setFocusPolicy(Qt::NoFocus); // The keyboard has Game > Copy code.
    // Permanent, so that nothing ever covers the multiplier.
    addPermanentWidget(multiplier_, 1);
    addPermanentWidget(summary_, 1);
    addPermanentWidget(flags_);
    addPermanentWidget(code_);

    connect(multiplier_, &QAbstractButton::clicked, this, &StatusLine::multiplierClicked);
    connect(code_, &QAbstractButton::clicked, this, &StatusLine::copyCode);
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

    multiplier_->setVisible(breakdown.has_value());
    summary_->setVisible(!breakdown);
    if (breakdown)
        multiplier_->display(*breakdown);
    summary_->setText(session ? summaryOf(services_.uis, session->options(), session->typed()) : QString());

    const std::string code = session && session->hasCode() ? shareCode(session->options()) : "";
    code_->setVisible(!code.empty());
    fullCode_ = QString::fromStdString(code);
    fitCode();
    code_->setAccessibleName(tr("Game code: %1").arg(fullCode_));
    code_->setToolTip(tr("Whoever enters this code gets the same game. Click to copy it."));
}

// It grows with the rest of the window, and keeps its height whatever it shows.
void StatusLine::resizeEvent(QResizeEvent* event) {
    setFont(fontOf(qRound(12 * zoomFor(window()->size()))));
    setFixedHeight(fontMetrics().height() + 12);
    fitCode();
    QStatusBar::resizeEvent(event);
}

void StatusLine::fitCode() {
    code_->setText(
        fontMetrics().elidedText(fullCode_, Qt::ElideLeft, qRound(kCodeShare * window()->width())));
}

void StatusLine::copyCode() {
    QGuiApplication::clipboard()->setText(fullCode_);
    QToolTip::showText(code_->mapToGlobal(QPoint(0, -2 * code_->height())), tr("The code is copied."), this);
}

} // namespace jobhunt::ui
