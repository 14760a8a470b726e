#pragma once

#include "ui/snake/cv/links.h"

#include "ui/widgets/pictures.h"

class QBoxLayout;

namespace jobhunt::ui {

/// A salary bar, which turns gold when it is full, and stays so.
Meter::Reading salaryReading(const snake::Score& earned, const snake::Score& salary);

/// A chain of decorators, from the species outward. Every chain in the window is shown by one of these.
class ChainView : public QWidget {
    Q_OBJECT
public:
    enum class Form : std::uint8_t {
        Rail, ///< Downward, each badge with what it does to the multiplier.
        Row,  ///< To the right, each link wrapping all before it, with the multiplier so far.
        List, ///< Downward, each badge with its rule in words.
    };
    enum class Mark : std::uint8_t { None, Lit, New, Going };

    explicit ChainView(Form form);

    /// A row shows empty places too, up to a CV of `places`.
    void display(std::vector<Link> links, int places = 0);
    [[nodiscard]] const std::vector<Link>& links() const { return links_; }
    /// Gives a mark to one link, and takes it from any other. Link 0 is the species, and -1 is none.
    void mark(int link, Mark mark);
    [[nodiscard]] int marked(Mark mark) const { return marks_.contains(mark) ? marks_.at(mark) : -1; }
    [[nodiscard]] QRect areaOf(int link) const;
    /// The link whose middle is nearest to a point of a row.
    [[nodiscard]] int linkAt(QPoint point) const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Form form_;
    std::vector<Link> links_;
    std::map<Mark, int> marks_;
    QBoxLayout* tiles_;
};

} // namespace jobhunt::ui
