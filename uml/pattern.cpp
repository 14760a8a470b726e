// The Decorator pattern, with nothing of the game round it. Build and run it with:
//     c++ -std=c++20 uml/pattern.cpp -o pattern && ./pattern
#include <iostream>
#include <memory>
#include <utility>

// The Component: all that may be asked of a snake.
class Snake {
public:
    virtual ~Snake() = default;
    virtual int multiplier() const = 0;
    virtual int length() const = 0;
};

// A Concrete Component: a snake with no cards.
class Python : public Snake {
public:
    int multiplier() const override { return 1; }
    int length() const override { return 3; }
};

// The Decorator. It is a Snake, it owns a Snake, and it passes every question on to that one.
class SnakeDecorator : public Snake {
public:
    explicit SnakeDecorator(std::unique_ptr<Snake> wrapped) : wrapped_(std::move(wrapped)) {}
    int multiplier() const override { return wrapped_->multiplier(); }
    int length() const override { return wrapped_->length(); }

protected:
    const Snake& wrapped() const { return *wrapped_; }

private:
    std::unique_ptr<Snake> wrapped_;
};

// Two Concrete Decorators. Each changes one answer, and inherits the other.
class ForeignLanguage : public SnakeDecorator {
public:
    using SnakeDecorator::SnakeDecorator; // It takes over the constructor.
    int multiplier() const override { return wrapped().multiplier() * 2; }
};

class SideProject : public SnakeDecorator {
public:
    using SnakeDecorator::SnakeDecorator;
    int multiplier() const override { return wrapped().multiplier() + 5; }
};

// The Client. It cannot tell how many cards the snake wears.
void show(const Snake& snake) {
    std::cout << "multiplier " << snake.multiplier() << ", length " << snake.length() << '\n';
}

int main() {
    std::unique_ptr<Snake> snake = std::make_unique<Python>();
    show(*snake);
    snake = std::make_unique<SideProject>(std::move(snake)); // She is wrapped while the program runs.
    show(*snake);
    snake = std::make_unique<ForeignLanguage>(std::move(snake));
    show(*snake);
}
