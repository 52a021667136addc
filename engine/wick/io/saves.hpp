#pragma once

#include <wick/core/names.hpp>
#include <wick/io/yaml.hpp>

#include <utility>

namespace wick {

/// The directory of the player's data. An error there never stops the game: it is queued, to be
/// shown to the player.
class Saves {
public:
    struct SaveError {
        enum Kind { damaged, newer, not_written };

        Kind kind;
        std::string file, detail;
    };
    /// A `protected_file` must not be overwritten.
    enum class ReadResult { missing, valid, protected_file };
    using Reader = FunctionRef<void(const yaml::Node&)>;

    explicit Saves(Path directory) : directory_(std::move(directory)) {}
    /// Retries the updates that could not be written.
    ~Saves() { write_pending_updates(); }
    Saves(const Saves&) = delete;
    Saves& operator=(const Saves&) = delete;

    const Path& directory() const { return directory_; }
    /// The contents of every YAML and JSON file, by relative path.
    NameMap<std::string> contents() const;

    /// Passes the file to `reader`, if it exists. A file that the reader refuses is renamed to
    /// NAME.damaged-N; one from a newer release is left as it is.
    ReadResult read(const std::string& name, Reader reader);
    /// Reads the file and writes what `writer` then returns, under a lock that excludes other
    /// processes. Returns whether the file was written.
    bool rewrite(const std::string& name, Reader reader, FunctionRef<std::string()> writer);
    /// As `rewrite`, but a failed write is retried with each later update and at exit, so the
    /// functions must capture by value.
    void update(std::string name, std::function<void(const yaml::Node&)> reader,
                std::function<std::string()> writer);

    std::vector<SaveError> take_errors() { return std::exchange(errors_, {}); }

private:
    struct Update {
        std::string name;
        std::function<void(const yaml::Node&)> reader;
        std::function<std::string()> writer;
    };

    void write_pending_updates();
    ReadResult set_aside(const std::string& name, const Error& damage);
    /// Each distinct error is reported once.
    void report(SaveError error);

    Path directory_;
    std::vector<Update> pending_updates_;
    std::vector<SaveError> errors_;
    std::vector<std::string> reported_details_;
};

/// A value that is persisted in a file. `T` has `static T read(const yaml::Node&)` and
/// `Json write() const`, and its default is what a new player starts with.
template <class T>
class Saved {
public:
    Saved(Saves& saves, std::string name) : saves_(saves), name_(std::move(name)) {
        saves_.read(name_, [this](const yaml::Node& root) { value_ = T::read(root); });
    }
    /// Retries the changes that could not be written.
    ~Saved() {
        if (!unwritten_changes_.empty()) write_changes();
    }
    Saved(Saved&&) = default; // a copy would write the same changes twice

    const T& operator*() const { return value_; }
    const T* operator->() const { return &value_; }
    /// Increases with each change.
    int version() const { return version_; }

    /// Applies `modify` to this value and to the file's current one, so that two processes lose
    /// none of each other's changes. It is stored until it has been written: capture by value.
    void change(std::function<void(T&)> modify) {
        modify(value_);
        ++version_;
        unwritten_changes_.push_back(std::move(modify));
        write_changes();
    }

private:
    void write_changes() {
        std::optional<T> stored;
        const auto read_stored = [&](const yaml::Node& root) { stored = T::read(root); };
        const auto serialize = [&] {
            if (!stored) return value_.write().text() + '\n';
            for (const auto& modify : unwritten_changes_) modify(*stored);
            return stored->write().text() + '\n';
        };
        if (saves_.rewrite(name_, read_stored, serialize)) unwritten_changes_.clear();
    }

    Saves& saves_;
    std::string name_;
    T value_{};
    int version_ = 0;
    std::vector<std::function<void(T&)>> unwritten_changes_;
};

} // namespace wick
