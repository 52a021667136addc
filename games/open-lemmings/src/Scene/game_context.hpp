#pragma once

#include <Service/art.hpp>
#include <Service/campaign.hpp>
#include <View/perspective/shader_precompiler.hpp>

#include <wick/core/formatted.hpp>
#include <wick/wick.hpp>

namespace lumikins {

/// The services that every scene is constructed with. They outlive all scenes.
struct GameContext {
    wick::App& app;
    Progress& progress;
    Campaign& campaign;
    Art& art; ///< draw with `select_art`
    ShaderPrecompiler& shader_precompiler;
};

/// Switches the art to the style that the options select, unless `hd_override` is set.
inline Art& select_art(const GameContext& game, std::optional<bool> hd_override = {}) {
    game.art.set_hd(hd_override.value_or(game.app.option("hd")));
    return game.art;
}

/// The localized text `group.NAME`, where NAME is the entry of `names` for `value`.
template <class Enum>
std::string_view get_enum_text(const wick::Texts& texts, std::string_view group,
                               std::span<const std::string_view> names, Enum value) {
    return texts(wick::Formatted("{}.{}", group, names[index_of(value)]));
}

} // namespace lumikins
