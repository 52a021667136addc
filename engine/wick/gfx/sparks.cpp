#include <wick/gfx/sparks.hpp>

#include <cmath>

namespace wick {

void Sparks::burst(Vec2 position, Color color, int count, float radius) {
    for (; count > 0; --count) {
        const float angle = random_.real(0, 6.2832F), distance = random_.real(0.2F, 1) * radius;
        sparks_.push_back({position, Vec2(std::cos(angle), std::sin(angle)) * distance * drag,
                           color, random_.real(0.6F, 1)});
    }
}

void Sparks::update() {
    for (Spark& spark : sparks_) {
        spark.position += spark.velocity;
        spark.velocity *= 1 - drag;
        spark.life -= 0.025F;
    }
    std::erase_if(sparks_, [](const Spark& spark) { return spark.life <= 0; });
}

void Sparks::draw(Canvas& canvas) const {
    for (const Spark& spark : sparks_) {
        const Vec2 position = spark.position + spark.velocity * canvas.between;
        canvas.glow(position, 2 + 5 * spark.life, spark.color.faded(spark.life));
        canvas.glow(position, 2.2F * spark.life, white);
    }
}

} // namespace wick
