#pragma once

#include <wick/gl/surface.hpp>

#include <initializer_list>
#include <string_view>

/// RAII wrappers for OpenGL objects, in the subset that OpenGL 3.3 and WebGL 2 share. They need
/// `Graphics::has_gl()`.
namespace wick::gl {

/// Throws `Error` if OpenGL has recorded an error since the last check. It stalls the pipeline.
void check(std::string_view operation);
/// Whether the current context is OpenGL ES or WebGL.
bool is_gles_context();

/// A shader program. A source without a `#version` line is compiled as GLSL 3.30 core, or on OpenGL
/// ES as GLSL ES 3.00 with high precision.
class Program {
public:
    /// Throws an `Error` that begins with `name` if compiling or linking fails.
    Program(std::string_view name, std::string_view vertex, std::string_view fragment);
    ~Program() { glDeleteProgram(id_); }
    Program(const Program&) = delete;
    Program& operator=(const Program&) = delete;

    void use() const { glUseProgram(id_); }
    /// The uniform's location, or -1 if the program has no such active uniform.
    GLint uniform(const char* name) const { return glGetUniformLocation(id_, name); }

private:
    GLuint id_;
};

/// A vertex attribute. Its index in the list is its `location`.
struct Attribute {
    enum Kind {
        vec2,
        vec3,
        vec4,
        pixel,      ///< a `Pixel`, as a normalized RGBA vec4; reordered during the upload
        bgra_pixel, ///< a `Pixel` that is uploaded as it is; the shader reads it with `.bgra`
    };

    Kind kind;
    std::size_t offset; ///< in bytes
};

/// A vertex buffer and its vertex array object.
class Mesh {
public:
    Mesh(std::size_t vertex_size, std::initializer_list<Attribute> attributes);
    ~Mesh();
    Mesh(const Mesh&) = delete;
    Mesh& operator=(const Mesh&) = delete;

    /// Replaces the vertices.
    void upload(std::span<const std::byte> vertices);
    /// Draws all vertices as a triangle list.
    void draw() const;
    void bind() const;

private:
    GLuint vertex_array_ = 0, buffer_ = 0;
    std::size_t vertex_size_, vertex_count_ = 0;
    std::vector<std::size_t> pixel_offsets_; // of the `Attribute::pixel` attributes
    std::vector<std::byte> reordered_vertices_;
};

} // namespace wick::gl
