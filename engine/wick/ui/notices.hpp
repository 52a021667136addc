#pragma once

#include <wick/ui/theme.hpp>

#include <deque>

namespace wick::ui {

/// Toast notifications: shown one at a time at the top of the view, over every scene.
class Notices {
public:
    explicit Notices(const Font& font) : font_(font) {}

    void show(std::string text);
    void update();
    void draw(Canvas& canvas, const Theme& theme) const;

private:
    const Font& font_;
    std::deque<std::string> queue_;
    int age_ = 0;
};

} // namespace wick::ui
