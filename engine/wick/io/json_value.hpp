#pragma once

#include <wick/io/json.hpp>

#include <nlohmann/json.hpp>

namespace wick {

struct Json::Value {
    nlohmann::ordered_json tree;
};

} // namespace wick
