#include <wick/gl/objects.hpp>

#include <wick/core/error.hpp>

#include <fmt/core.h>

#include <array>

namespace wick::gl {
namespace {

std::string add_version_header(std::string_view source) {
    const std::size_t start = std::min(source.find_first_not_of(" \t\r\n"), source.size());
    if (source.substr(start).starts_with("#version")) return std::string(source.substr(start));
    const std::string_view header = is_gles_context() ? "#version 300 es\n"
                                                        "precision highp float;\n"
                                                        "precision highp int;\n"
                                                      : "#version 330 core\n";
    return fmt::format("{}#line 1\n{}", header, source);
}

} // namespace

void check(std::string_view operation) {
    if (const GLenum code = glGetError(); code != GL_NO_ERROR) {
        throw Error(fmt::format("OpenGL error {:#06x} while {}", code, operation));
    }
}

bool is_gles_context() {
    const std::string_view version = reinterpret_cast<const char*>(glGetString(GL_VERSION));
    return version.starts_with("OpenGL ES");
}

Program::Program(std::string_view name, std::string_view vertex, std::string_view fragment)
    : id_(glCreateProgram()) {
    std::string compile_log;
    std::array<char, 2048> log{};
    for (const auto& [stage, source] :
         {std::pair{GL_VERTEX_SHADER, vertex}, {GL_FRAGMENT_SHADER, fragment}}) {
        const std::string text = add_version_header(source);
        const char* text_pointer = text.c_str();
        const GLuint shader = glCreateShader(stage);
        glShaderSource(shader, 1, &text_pointer, nullptr);
        glCompileShader(shader);
        glGetShaderInfoLog(shader, log.size(), nullptr, log.data());
        compile_log += log.data();
        glAttachShader(id_, shader);
        glDeleteShader(shader); // deferred until the program is deleted
    }
    glLinkProgram(id_);
    GLint linked = 0;
    glGetProgramiv(id_, GL_LINK_STATUS, &linked);
    if (linked) return;
    glGetProgramInfoLog(id_, log.size(), nullptr, log.data());
    glDeleteProgram(id_);
    throw Error(
        fmt::format("{}: the shader does not compile:\n{}{}", name, compile_log, log.data()));
}

Mesh::Mesh(std::size_t vertex_size, std::initializer_list<Attribute> attributes)
    : vertex_size_(vertex_size) {
    glGenVertexArrays(1, &vertex_array_);
    glGenBuffers(1, &buffer_);
    bind();
    GLuint location = 0;
    for (const Attribute& attribute : attributes) {
        const bool is_pixel = attribute.kind >= Attribute::pixel;
        if (attribute.kind == Attribute::pixel) pixel_offsets_.push_back(attribute.offset);
        glEnableVertexAttribArray(location);
        glVertexAttribPointer(location++, is_pixel ? 4 : 2 + attribute.kind,
                              is_pixel ? GL_UNSIGNED_BYTE : GL_FLOAT, is_pixel, vertex_size,
                              reinterpret_cast<const void*>(attribute.offset));
    }
}

Mesh::~Mesh() {
    glDeleteBuffers(1, &buffer_);
    glDeleteVertexArrays(1, &vertex_array_);
}

void Mesh::upload(std::span<const std::byte> vertices) {
    vertex_count_ = vertices.size() / vertex_size_;
    if (!pixel_offsets_.empty()) {
        reordered_vertices_.assign(vertices.begin(), vertices.end());
        for (std::size_t i = 0; i < vertex_count_; ++i) {
            std::byte* vertex = &reordered_vertices_[i * vertex_size_];
            for (const std::size_t offset : pixel_offsets_)
                std::swap(vertex[offset], vertex[offset + 2]);
        }
        vertices = reordered_vertices_;
    }
    bind();
    glBufferData(GL_ARRAY_BUFFER, std::ssize(vertices), vertices.data(), GL_DYNAMIC_DRAW);
}

void Mesh::draw() const {
    bind();
    glDrawArrays(GL_TRIANGLES, 0, vertex_count_);
}

void Mesh::bind() const {
    glBindVertexArray(vertex_array_);
    glBindBuffer(GL_ARRAY_BUFFER, buffer_);
}

} // namespace wick::gl
