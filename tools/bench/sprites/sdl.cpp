// SDL_Renderer with batching on. Each label is rendered to a texture once, and kept.
#include "work.hpp"

#include <SDL.h>
#include <SDL_image.h>
#include <SDL_ttf.h>

using namespace bench;

int main(int /*count*/, char** arguments) {
    const Work work(arguments);
    SDL_SetHint(SDL_HINT_RENDER_DRIVER, work.gl ? "opengl" : "software");
    SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
    SDL_SetHint(SDL_HINT_RENDER_SCALE_QUALITY, work.smooth() ? "linear" : "nearest");
    if (!work.gl) SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    SDL_Init(SDL_INIT_VIDEO);
    TTF_Init();
    SDL_Renderer* renderer =
        SDL_CreateRenderer(SDL_CreateWindow("", 0, 0, width, height, 0), -1, 0);
    if (!renderer) return 1;

    std::vector<SDL_Texture*> textures;
    textures.reserve(image_files.size());
    for (const char* file : image_files)
        textures.push_back(IMG_LoadTexture(renderer, (work.directory + file).c_str()));
    TTF_Font* font = TTF_OpenFont((work.directory + "font.ttf").c_str(), font_size);
    TTF_SetFontHinting(font, TTF_HINTING_NONE);
    std::vector<std::pair<SDL_Texture*, SDL_FRect>> labels;
    for (const std::string& text : work.labels) {
        SDL_Surface* words_drawn = TTF_RenderUTF8_Blended(font, text.c_str(), {255, 255, 255, 255});
        labels.emplace_back(SDL_CreateTextureFromSurface(renderer, words_drawn),
                            SDL_FRect{0, 0, 1.0F * words_drawn->w, 1.0F * words_drawn->h});
        SDL_FreeSurface(words_drawn);
    }

    const auto label = [&](int number, float x, float y) {
        auto& [texture, box] = labels[number];
        box = {x, y + 2, box.w, box.h};
        SDL_RenderCopyF(renderer, texture, nullptr, &box);
    };
    const auto draw = [&](int frame) {
        SDL_SetRenderDrawColor(renderer, paper[0], paper[1], paper[2], 255);
        SDL_RenderClear(renderer);
        int i = 0;
        for (const Sprite& sprite : work.sprites) {
            SDL_FRect box{sprite.x_at(frame), sprite.y, side, side};
            SDL_Texture* texture = textures[work.kind == Kind::mixed ? i % 4 : 0];
            if (work.kind == Kind::tinted) {
                SDL_SetTextureColorMod(texture, sprite.r, sprite.g, sprite.b);
                SDL_SetTextureAlphaMod(texture, sprite.a);
            } else if (work.kind == Kind::scaled) {
                const float more = side * (sprite.scale - 1);
                box = {box.x - more / 2, box.y - more / 2, side + more, side + more};
            }
            if (work.kind == Kind::rotated) {
                SDL_RenderCopyExF(renderer, texture, nullptr, &box, sprite.degrees, nullptr,
                                  SDL_FLIP_NONE);
            } else {
                SDL_RenderCopyF(renderer, texture, nullptr, &box);
            }
            if (work.kind == Kind::mixed && i % label_every == 0)
                label(i / label_every, box.x, box.y);
            ++i;
        }
        for (int line = 0; work.kind == Kind::text && line < std::ssize(labels); ++line)
            label(line, Work::line_corner(line)[0], Work::line_corner(line)[1]);
        SDL_RenderFlush(renderer);
    };
    const auto save = [&] {
        SDL_Surface* image =
            SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_RGB888);
        SDL_RenderReadPixels(renderer, nullptr, SDL_PIXELFORMAT_RGB888, image->pixels,
                             image->pitch);
        IMG_SavePNG(image, work.out.c_str());
    };
    work.time(draw, [&] { SDL_RenderPresent(renderer); }, save);
}
