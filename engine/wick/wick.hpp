#pragma once

// All that a game usually needs. A game's own OpenGL also takes <wick/gl/layer.hpp>.
#include <wick/app/screens.hpp>
#include <wick/gfx/sheet.hpp>
#include <wick/gfx/sparks.hpp>
#include <wick/io/best_score.hpp>
