#pragma once

#include <string>

namespace wick {

/// The user's languages as tags in order of preference, separated by colons: "pt-BR:es". Empty if
/// there is no preference.
std::string get_preferred_languages();

} // namespace wick
