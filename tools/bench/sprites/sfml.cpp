// SFML, which does not batch by itself. As its manual advises, sprites that share a texture go in
// one vertex array.
#include "work.hpp"

#include <SFML/Graphics.hpp>

using namespace bench;

int main(int /*count*/, char** arguments) {
    const Work work(arguments);
    sf::RenderWindow window({width, height}, "");
    std::array<sf::Texture, image_files.size()> textures;
    std::vector<sf::Sprite> singles;
    for (std::size_t i = 0; i < image_files.size(); ++i) {
        textures[i].loadFromFile(work.directory + image_files[i]);
        textures[i].setSmooth(work.smooth());
        singles.emplace_back(textures[i]);
    }
    sf::Font font;
    font.loadFromFile(work.directory + "font.ttf");
    std::vector<sf::Text> labels;
    labels.reserve(work.labels.size());
    for (const std::string& text : work.labels) labels.emplace_back(text, font, font_size);

    const auto label = [&](int number, float x, float y) {
        labels[number].setPosition(x, y);
        window.draw(labels[number]);
    };
    const auto draw_singly = [&](int frame) {
        int i = 0;
        for (const Sprite& sprite : work.sprites) {
            singles[i % 4].setPosition(sprite.x_at(frame), sprite.y);
            window.draw(singles[i % 4]);
            if (i % label_every == 0) label(i / label_every, sprite.x_at(frame), sprite.y);
            ++i;
        }
    };
    sf::VertexArray quads(sf::Quads, work.sprites.size() * 4);
    const auto draw_together = [&](int frame) {
        const std::array<sf::Vector2f, 4> corners{{{0, 0}, {side, 0}, {side, side}, {0, side}}};
        const sf::Vector2f half{side / 2.0F, side / 2.0F};
        sf::Vertex* vertex = &quads[0];
        for (const Sprite& sprite : work.sprites) {
            const sf::Vector2f middle = sf::Vector2f(sprite.x_at(frame), sprite.y) + half;
            const sf::Color color = work.kind == Kind::tinted
                                        ? sf::Color(sprite.r, sprite.g, sprite.b, sprite.a)
                                        : sf::Color::White;
            const float scale = work.kind == Kind::scaled ? sprite.scale : 1;
            for (const sf::Vector2f corner : corners) {
                vertex->position = middle + (corner - half) * scale;
                vertex->color = color;
                vertex++->texCoords = corner;
            }
            if (work.kind != Kind::rotated) continue;
            const sf::Transform rotation = sf::Transform().rotate(sprite.degrees, middle);
            for (sf::Vertex* rotated = vertex - 4; rotated != vertex; ++rotated)
                rotated->position = rotation * rotated->position;
        }
        window.draw(quads, &textures[0]);
    };
    const auto draw = [&](int frame) {
        window.clear({paper[0], paper[1], paper[2]});
        if (work.kind == Kind::mixed) return draw_singly(frame);
        if (work.kind != Kind::text) return draw_together(frame);
        for (int line = 0; line < std::ssize(labels); ++line)
            label(line, Work::line_corner(line)[0], Work::line_corner(line)[1]);
    };
    const auto save = [&] {
        sf::Texture image;
        image.create(width, height);
        image.update(window);
        image.copyToImage().saveToFile(work.out);
    };
    work.time(draw, [&] { window.display(); }, save);
}
