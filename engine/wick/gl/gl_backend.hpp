#pragma once

#include <wick/gl/driver_quirks.hpp>

namespace wick::gl {

/// Creates the back end for the current OpenGL 3.3 or OpenGL ES 3.0 context.
std::unique_ptr<Backend> make_backend();

/// Throws `Error` unless `backend` is from `make_backend`.
DriverState& get_driver_state(Backend& backend);

} // namespace wick::gl
