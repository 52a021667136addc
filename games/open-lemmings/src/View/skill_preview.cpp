#include <View/skill_preview.hpp>

namespace lumikins {
namespace {

constexpr int max_ticks = 900, max_activation_ticks = 240;
constexpr int max_lumikin_steps = 400'000; // bounds the cost with many Lumikins
constexpr int dot_spacing = 5;
constexpr Color preview_color = wick::rgb(0xdff4ff), lost_color = wick::rgb(0xff5468);

/// Climb and glide activate only at a wall or a drop.
bool is_skill_active(const Lumi& lumi, Skill skill) {
    switch (skill) {
    case Skill::climb: return lumi.state == State::climb;
    case Skill::glide: return lumi.state == State::glide;
    case Skill::burst: return false;
    default: return true;
    }
}

} // namespace

SkillPreview::SkillPreview() {
    path_.reserve(max_ticks + 1);
    for (auto* spans : {&removed_spans_, &added_spans_}) spans->reserve(max_ticks);
}

void SkillPreview::predict(const World& world, int number, Skill skill) {
    const std::tuple cache_key{world.hash(), number, skill};
    if (std::exchange(cache_key_, cache_key) == cache_key) return;
    predicted_world_ = world;
    path_.clear();
    outcome_ = Outcome::unknown;
    if (predicted_world_->assign_skill(number, skill)) simulate(number, skill);
    diff_terrain(world.terrain());
}

void SkillPreview::simulate(int number, Skill skill) {
    World& world = *predicted_world_;
    final_state_ = *world.find_lumikin(number);
    path_.push_back(get_foot_position(final_state_.x, final_state_.y));
    bool is_active = is_skill_active(final_state_, skill);
    // The simulation continues briefly after the skill ends, to show the fall from a last brick.
    for (int tick = 0, walk_ticks = 0;
         tick < std::min(max_ticks, max_lumikin_steps / world.remaining()); ++tick) {
        world.step();
        const Lumi* lumi = world.find_lumikin(number);
        if (!lumi) {
            const auto removal = std::ranges::find_if(world.events(), [&](const Event& event) {
                return event.lumikin == number && event.is_departure();
            });
            final_state_.x = removal->x;
            final_state_.y = std::min(removal->y, Terrain::height);
            path_.push_back(get_foot_position(final_state_.x, final_state_.y));
            outcome_ = removal->kind == EventKind::home ? Outcome::saved : Outcome::lost;
            return;
        }
        final_state_ = *lumi;
        const Vec2 feet = get_foot_position(lumi->x, lumi->y), delta = feet - path_.back();
        if (std::abs(delta.x) + std::abs(delta.y) >= dot_spacing) path_.push_back(feet);
        is_active |= is_skill_active(*lumi, skill);
        if (!is_active && tick == max_activation_ticks) return;
        if (is_active && (lumi->state == State::block ||
                          (lumi->state == State::walk && ++walk_ticks > rules::brick_length))) {
            outcome_ = Outcome::survives;
            return;
        }
    }
}

void SkillPreview::diff_terrain(const Terrain& current) {
    removed_spans_.clear();
    added_spans_.clear();
    wick::IntRect bounds;
    for (const Vec2 feet : path_)
        bounds = bounds.joined(wick::IntRect::around(wick::Int2(feet), {40, 44}));
    bounds = bounds.overlap({0, 0, current.width(), Terrain::height});
    const Terrain& predicted = predicted_world_->terrain();
    for (int x = bounds.x; x < bounds.right(); ++x) {
        for (int y = bounds.y; y < bounds.bottom(); ++y) {
            if (current.solid(x, y) == predicted.solid(x, y)) continue;
            auto& spans = current.solid(x, y) ? removed_spans_ : added_spans_;
            if (!spans.empty() && spans.back().x == x && spans.back().bottom() == y)
                ++spans.back().h;
            else
                spans.push_back({x, y, 1, 1});
        }
    }
}

void SkillPreview::draw(Canvas& canvas, Art& art, wick::FunctionRef<Vec2(Vec2)> to_view) const {
    if (path_.empty()) return;
    const auto fill = [&](wick::IntRect span, Color color) {
        const Vec2 corner = to_view(span.corner());
        canvas.rect({corner.x, corner.y, to_view({span.right(), span.y}).x - corner.x,
                     to_view({span.x, span.bottom()}).y - corner.y},
                    color);
    };
    for (const wick::IntRect span : removed_spans_) fill(span, preview_color.faded(0.34F));
    for (const wick::IntRect span : added_spans_) fill(span, preview_color.faded(0.75F));
    const Color color = outcome_ == Outcome::lost ? lost_color : preview_color;
    for (const Vec2 feet : std::span(path_).subspan(1))
        canvas.circle(to_view(feet - Vec2(0, 5)), 0.8F, color.faded(0.85F));

    const Vec2 feet = to_view(get_foot_position(final_state_.x, final_state_.y));
    const float scale = (feet.y - to_view(get_foot_position(final_state_.x, final_state_.y - 1)).y);
    if (outcome_ == Outcome::survives && final_state_.state != State::block) {
        canvas.sprite(art.get_sheet("lumikin").still("walk"), feet,
                      {.tint = wick::rgb(0xa0d0ff).faded(0.6F),
                       .scale = Vec2(scale),
                       .flip_x = final_state_.facing == Facing::left});
    } else if (outcome_ == Outcome::saved || outcome_ == Outcome::lost) {
        const Vec2 position = feet - Vec2(0, 6 * scale);
        canvas.circle(position, 6, wick::black.faded(0.55F));
        canvas.sprite(art.get_icon(outcome_ == Outcome::saved ? "check" : "cross"), position,
                      {.tint = outcome_ == Outcome::saved ? wick::rgb(0x8cffa0) : lost_color,
                       .scale = Vec2(0.7F)});
    }
}

} // namespace lumikins
