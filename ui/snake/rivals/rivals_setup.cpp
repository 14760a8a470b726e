#include "ui/snake/rivals/rivals_setup.h"

#include "ui/settings/key_button.h"
#include "ui/snake/texts/snake_texts.h"
#include "ui/widgets/announce.h"
#include "ui/widgets/controls.h"

#include <QComboBox>
#include <QGridLayout>

namespace jobhunt::ui {
namespace {

constexpr std::array kKeyColumns{Direction::Up, Direction::Left, Direction::Down, Direction::Right};
constexpr int kFirstKeyColumn = 3;
constexpr int kNobody = -1;

} // namespace

Options matchOptions(const Settings& settings, const snake::Catalogue& catalogue) {
    const std::vector<std::string> species = catalogue.species(RuleSet::Rivals);
    const auto known = [&](const std::string& id) { return std::ranges::count(species, id) > 0 ? id : ""; };
    return settings.optionsFor(GameKind::Snake, [&](Options& options) {
        options.rules = RuleSet::Rivals;
        options.snake = known(settings.rivalsSnake.toStdString());
        for (Rival& rival : options.rivals)
            rival.snake = known(rival.snake);
    });
}

RivalsSetup::RivalsSetup(const snake::Catalogue& catalogue, const Settings& settings, QWidget* parent)
    : QDialog(parent), keys_(SeatKeys::fromSetting(settings.seatKeys)),
      gameKeys_(settings.keys.at(GameKind::Snake)), notice_(newLabel()) {
    setWindowTitle(tr("Set up a match"));
    auto* grid = new QGridLayout;
    QStringList headings{{}, tr("Player"), tr("Snake")};
    for (const Direction direction : kKeyColumns)
        headings << nameOf(direction);
    for (int column = 0; const QString& heading : headings)
        grid->addWidget(newLabel(heading), 0, column++, Qt::AlignHCenter);
    const Options last = matchOptions(settings, catalogue);
    addRow(*grid, 0, Rival{Driver::Human, last.snake}, catalogue);
    for (std::size_t index = 0; index < kMostRivals; ++index) {
        std::optional<Rival> rival =
            index < last.rivals.size() ? std::optional(last.rivals[index]) : std::nullopt;
        if (rival && rival->snake.empty())
            rival->snake = last.snake;
        addRow(*grid, static_cast<int>(index) + 1, rival, catalogue);
    }

    auto* buttons = new QHBoxLayout;
    buttons->addWidget(newButton(tr("Reset keys"), this, [this] {
        keys_ = {};
        refresh();
    }));
    buttons->addStretch();
    buttons->addWidget(newButton(tr("Cancel"), this, [this] { reject(); }));
    QPushButton* start = newButton(tr("Start"), this, [this] { accept(); });
    buttons->addWidget(start);
    notice_->setWordWrap(true);
    auto* column = new QVBoxLayout(this);
    column->addLayout(grid);
    column->addWidget(notice_);
    column->addLayout(buttons);
    start->setDefault(true);
    rows_[1].driver->setFocus();
    refresh();
}

void RivalsSetup::addRow(QGridLayout& grid, int seat, const std::optional<Rival>& rival,
                         const snake::Catalogue& catalogue) {
    const Row& row = rows_.emplace_back(Row{new QComboBox, new QComboBox});
    const QString number = QString::number(seat + 1);
    row.driver->setObjectName("driver-" + number);
    row.driver->setAccessibleName(tr("Player in seat %1").arg(number));
    if (seat > 1)
        row.driver->addItem(tr("Nobody"), kNobody);
    for (const Driver driver : seat == 0 ? std::vector{Driver::Human} : allOf<Driver>())
        row.driver->addItem(nameOf(driver), static_cast<int>(driver));
    row.driver->setCurrentIndex(row.driver->findData(rival ? static_cast<int>(rival->driver) : kNobody));
    connect(row.driver, &QComboBox::currentIndexChanged, this, &RivalsSetup::refresh);

    row.snake->setObjectName("snake-" + number);
    row.snake->setAccessibleName(tr("Snake in seat %1").arg(number));
    for (const std::string& id : catalogue.species(RuleSet::Rivals)) {
        const CardText text = speciesText(catalogue, id);
        row.snake->addItem(text.name + ' ' + text.factor, QString::fromStdString(id));
        row.snake->setItemData(row.snake->count() - 1, plainToolTip(text.sentences()), Qt::ToolTipRole);
    }
    row.snake->setCurrentIndex(
        std::max(0, row.snake->findData(QString::fromStdString(rival ? rival->snake : ""))));

    // On Linux a box is named by its value, so its purpose must be in the description.
    for (QComboBox* box : {row.driver, row.snake})
        box->setAccessibleDescription(box->accessibleName());
    grid.addWidget(newLabel(number), seat + 1, 0);
    grid.addWidget(row.driver, seat + 1, 1);
    grid.addWidget(row.snake, seat + 1, 2);
    for (int column = kFirstKeyColumn; const Direction direction : kKeyColumns) {
        auto* button = new KeyButton;
        button->setObjectName("key-" + number + QString::fromStdString(Input::move(direction).command()));
        button->setFixedWidth(button->fontMetrics().horizontalAdvance("Num 88") + 16);
        connect(button, &KeyButton::toggled, this, &RivalsSetup::refresh);
        connect(button, &KeyButton::keyGiven, this, [this, seat, direction](const QKeyEvent& press) {
            if (press.key() != Qt::Key_Escape)
                bind({seat, direction}, press);
        });
        keyButtons_.emplace(button, SeatKeys::Use{seat, direction});
        grid.addWidget(button, seat + 1, column++);
    }
}

std::optional<Driver> RivalsSetup::driverOf(int seat) const {
    const int chosen = rows_[seat].driver->currentData().toInt();
    // A seat after an empty one is empty too.
    return chosen == kNobody || (seat > 0 && !driverOf(seat - 1))
               ? std::nullopt
               : std::optional(static_cast<Driver>(chosen));
}

void RivalsSetup::refresh() {
    for (int seat = 0; const Row& row : rows_) {
        row.driver->setEnabled(seat > 0 && driverOf(seat - 1));
        row.snake->setEnabled(driverOf(seat++).has_value());
    }
    bool listening = false;
    for (const auto& [button, use] : keyButtons_) {
        QString name = keys_.nameOf(use);
        button->setEnabled(driverOf(use.seat) == Driver::Human);
        button->setAccessibleName(tr("Seat %1, %2: %3").arg(use.seat + 1).arg(nameOf(use.direction), name));
        button->setText(button->isChecked() ? "…" : name.replace('&', "&&"));
        listening = listening || button->isChecked();
    }
    notice_->setText(listening ? tr("Press a key") : tr("To change a key, click it and press the new one."));
    notice_->setForegroundRole(QPalette::PlaceholderText);
}

void RivalsSetup::bind(SeatKeys::Use use, const QKeyEvent& event) {
    const Key key = Key::exactlyOf(event);
    const std::optional<Command> command = gameKeys_.commandFor(event);
    QString clash;
    if (command && !moveWith(&Move::command, command))
        clash = nameOf(*command);
    else if (key.code == Qt::Key_Return || key.code == Qt::Key_F1 || key.code == Qt::Key_F11)
        clash = tr("the window");
    else if (const std::optional<SeatKeys::Use> taken = keys_.bind(use, key);
             taken && driverOf(taken->seat) == Driver::Human)
        clash = tr("Seat %1").arg(taken->seat + 1) + ", " + nameOf(taken->direction);
    else if (taken) // Nobody sits there to miss it.
        keys_.exchange(use, *taken);
    refresh();
    if (clash.isEmpty())
        return;
    notice_->setText(tr("%1 is already used for: %2.").arg(key.name(), clash));
    notice_->setForegroundRole(QPalette::BrightText);
    announce(*this, notice_->text());
}

void RivalsSetup::applyTo(Settings& settings) const {
    std::vector<Rival> rivals;
    for (int seat = 1; seat < std::ssize(rows_); ++seat)
        if (const std::optional<Driver> driver = driverOf(seat))
            rivals.push_back({*driver, rows_[seat].snake->currentData().toString().toStdString()});
    settings.rivals = QString::fromStdString(spelt(rivals));
    settings.rivalsSnake = rows_.front().snake->currentData().toString();
    settings.seatKeys = keys_.toSetting();
}

} // namespace jobhunt::ui
