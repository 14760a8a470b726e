#include "ui/pages/home_page.h"

#include "ui/dates.h"
#include "ui/pages/today_row.h"
#include "ui/scores/score_texts.h"
#include "ui/settings/settings.h"
#include "ui/storage/game_keeper.h"
#include "ui/widgets/card.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/fitted_text.h"

#include <QGridLayout>
#include <QKeyEvent>

namespace jobhunt::ui {
namespace {

constexpr int kSavesInARow = 3;

class Masthead : public QWidget {
public:
    explicit Masthead(const QString& tagline) { setAccessibleDescription(tagline); }

    [[nodiscard]] QSize minimumSizeHint() const override { return {200, 40}; }

protected:
    void paintEvent(QPaintEvent*) override {
        QPainter painter(this);
        const double side = std::min(1.0 * height(), width() / 7.5);
        const QRectF icon(0, (height() - side) / 2, side, side);
        drawArt(painter, icon, "jobhunt");
        const double left = 1.2 * side;
        painter.setPen(colours().text);
        drawFitted(painter, {left, icon.top(), width() - left, side * 0.62}, Qt::AlignVCenter, "JobHunt",
                   qRound(side * 0.52), true);
        painter.setPen(colours().muted);
        drawFitted(painter, {left, icon.top() + side * 0.6, width() - left, side * 0.36}, Qt::AlignVCenter,
                   accessibleDescription(), std::max(13, inTypeScale(side * 0.17)));
    }
};

} // namespace

HomePage::HomePage(const Services& services, const std::vector<SavedGame>& waiting, QSize room)
    : services_(services), column_(new QVBoxLayout), front_(new QWidget),
      frontColumn_(new QVBoxLayout(front_)), entryRow_(new QHBoxLayout), workshops_(new QHBoxLayout) {
    setFrameShape(NoFrame);
    setWidgetResizable(true);
    setFocusPolicy(Qt::NoFocus);
    setAccessibleName(tr("Home"));
    setWidget(new QWidget);
    widget()->setLayout(column_);
    column_->setSpacing(4);
    auto* masthead = new Masthead(tr("A new graduate chases job offers, against her falling stamina."));
    masthead->setAccessibleName("JobHunt");
    column_->addWidget(masthead, 1);
    column_->addWidget(front_, 6);
    frontColumn_->setContentsMargins({});
    frontColumn_->setSpacing(6);
    fitTo(room);

    addWaiting(waiting);
    for (const GameKind game : allOf<GameKind>())
        services.uis[game].addTo(*this);
    frontColumn_->addLayout(entryRow_, 1);
    auto* today = new TodayRow(services);
    connect(today, &TodayRow::playWanted, this, &HomePage::playWanted);
    frontColumn_->addWidget(today);
    frontColumn_->addLayout(workshops_);
    fitTo(room);
}

void HomePage::addFirst(const Entry& entry, const std::function<void(Shelf&)>& front) {
    entries_.push_back(entry);
    auto* shelf = new Shelf(*this, entry.title, entry.about);
    frontColumn_->addWidget(shelf, 1);
    front(*shelf);
    const QString name = QString::fromStdString(entry.name);
    QPushButton* options = newButton(tr("Options…"), this, [this, name] { open(name); });
    options->setObjectName(name);
    shelf->addToHeading(options);
    prefer(shelf->focusProxy());
}

void HomePage::addEntry(const Entry& entry, const Picture& picture) {
    entries_.push_back(entry);
    auto* card = new Card({picture, entry.title, {}, {{entry.about}}});
    card->setObjectName(QString::fromStdString(entry.name));
    card->setParent(front_); // Tab goes in the order in which they join the page.
    connect(card, &Card::clicked, this, [this, card] { open(card->objectName()); });
    entryRow_->addWidget(card, 1);
}

void HomePage::open(const QString& name) {
    const auto entry = std::ranges::find(entries_, name.toStdString(), &Entry::name);
    if (Shelf* old = std::exchange(opened_, nullptr)) {
        front_->show();
        setFocusProxy(front_->findChild<QWidget*>(old->objectName()));
        setFocus();
        old->hide();
        old->deleteLater(); // Its own button may have led here.
    }
    if (entry == entries_.end())
        return;
    opened_ = new Shelf(*this, entry->title, entry->about);
    opened_->setObjectName(name);
    entry->fill(*opened_);
    QPushButton* back = newButton(tr("Back (Esc)"), this, [this] { open({}); });
    back->setObjectName("back");
    opened_->addToHeading(back);
    column_->addWidget(opened_, 6);
    fitTo(size());
    opened_->show();
    setFocusProxy(opened_);
    setFocus();
    front_->hide();
}

void HomePage::keyPressEvent(QKeyEvent* event) {
    if (opened_ && event->key() == Qt::Key_Escape)
        open({});
    else
        QScrollArea::keyPressEvent(event);
}

void HomePage::addWorkshop(const std::string& name, const QString& title, const QString& about,
                           const std::function<void()>& open) {
    QPushButton* button = newButton(title, this, open);
    button->setObjectName(QString::fromStdString(name));
    setPlainToolTip(*button, about);
    workshops_->addWidget(button);
}

void HomePage::takeOver(const HomePage& old) {
    if (old.opened_)
        open(old.opened_->objectName());
    const QString focused = old.focusWidget() ? old.focusWidget()->objectName() : QString();
    QWidget* shown = opened_ ? opened_ : front_;
    if (auto* twin = focused.isEmpty() ? nullptr : shown->findChild<QWidget*>(focused))
        setFocusProxy(twin);
}

void HomePage::addWaiting(const std::vector<SavedGame>& waiting) {
    if (waiting.empty())
        return;
    auto* grid = new QGridLayout;
    frontColumn_->addLayout(grid);
    std::map<GameKind, int> added;
    const auto gameOf = [](const SavedGame& saved) { return saved.record.options.game; };
    for (int index = 0; const SavedGame& saved : waiting) {
        const GameKind game = gameOf(saved);
        QStringList lines{tr("Continue: %1").arg(services_.uis[game].name()),
                          services_.uis[game].progress(saved.record.result)};
        if (std::ranges::count(waiting, game, gameOf) > 1)
            lines << dateAndTimeText(saved.played);
        auto* button = newButton(lines.join(waiting.size() == 1 ? " · " : "\n"), this,
                                 [this, name = saved.name] { emit continueWanted(name); });
        setPlainToolTip(*button, descriptionOf(services_.uis, saved));
        button->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Minimum);
        const int number = ++added[game];
        button->setObjectName(
            QString::fromStdString("continue-" + wordFor(game) + (number > 1 ? std::to_string(number) : "")));
        grid->addWidget(button, index / kSavesInARow, index % kSavesInARow);
        prefer(button);
        ++index;
    }
}

void HomePage::prefer(QWidget* control) {
    if (!focusProxy())
        setFocusProxy(control);
}

void HomePage::resizeEvent(QResizeEvent* event) {
    fitTo(size());
    QScrollArea::resizeEvent(event);
}

void HomePage::fitTo(QSize room) {
    const double zoom = zoomFor(room);
    const int side = std::max(16, qRound(room.width() - 800 * zoom) / 2);
    const int top = std::max(4, qRound(room.height() - 640 * zoom) / 2);
    column_->setContentsMargins(side, top, side, top);
    widget()->setFont(fontOf(qRound(13 * zoom)));
    for (QLabel* heading : findChildren<QLabel*>("heading"))
        heading->setFont(fontOf(qRound(17 * zoom), true));
}

} // namespace jobhunt::ui
