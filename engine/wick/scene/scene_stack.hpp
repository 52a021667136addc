#pragma once

#include <wick/core/names.hpp>
#include <wick/io/yaml.hpp>
#include <wick/scene/scene.hpp>

#include <deque>
#include <typeinfo>

namespace wick {

/// The arguments of a scene that declares no `Arguments` type.
struct NoArguments {};

template <class S>
struct SceneTraits {
    using Arguments = NoArguments;
};

template <class S>
    requires requires { typename S::Arguments; }
struct SceneTraits<S> {
    using Arguments = S::Arguments;
};

template <class S>
using SceneArguments = SceneTraits<S>::Arguments;

/// The registry of a game's scenes, and the stack of those that are open. Changes take effect
/// between updates. An overlay fades in and out; any other transition fades through black.
class SceneStack {
public:
    using Params = std::vector<Json::Member>;

    /// Registers a scene class under a name. It is constructed from `services`, followed by:
    /// - an `S::Arguments`, if it declares that type. If it also lists `params`, its static
    ///   `read_arguments(services..., const yaml::Node&)` converts those;
    /// - otherwise its parameters as a `yaml::Node`, if it lists their names in a static `params`.
    template <class S, class... Services>
    void add(const std::string& name, Services&... services) {
        SceneType type{&typeid(S)};
        if constexpr (requires { S::params; })
            type.param_names.assign(std::begin(S::params), std::end(S::params));
        if constexpr (requires { typename S::Arguments; }) {
            type.create_from_arguments = [&](const void* arguments) -> ScenePointer {
                return std::make_unique<S>(services...,
                                           *static_cast<const S::Arguments*>(arguments));
            };
        }
        type.create_from_params = [&]([[maybe_unused]] const yaml::Node& params) -> ScenePointer {
            constexpr bool has_params = requires { S::params; };
            constexpr bool has_arguments = requires { typename S::Arguments; };
            if constexpr (has_arguments && has_params)
                return std::make_unique<S>(services..., S::read_arguments(services..., params));
            else if constexpr (has_arguments)
                return std::make_unique<S>(services..., typename S::Arguments{});
            else if constexpr (has_params)
                return std::make_unique<S>(services..., params);
            else
                return std::make_unique<S>(services...);
        };
        register_type(name, std::move(type));
    }

    /// Opens a scene over the others.
    template <class S>
    void push(SceneArguments<S> arguments = {}) {
        changes_.push_back({Change::push, prepare_entry<S>(std::move(arguments))});
    }
    /// When the scene is popped, `on_result` receives its `get_result()`, before the scene below
    /// resumes. It is not called if the scene is replaced, or closed with the scene below.
    template <class S, class Callback>
    void push(SceneArguments<S> arguments, Callback on_result) {
        push<S>(std::move(arguments));
        changes_.back().entry.on_pop = [callback = std::move(on_result)](Scene& scene) mutable {
            callback(static_cast<S&>(scene).get_result());
        };
    }
    /// Opens a scene by its name, with the parameters that the command line would give it.
    void push(std::string_view name, const Params& params = {});
    /// Opens an unregistered scene, such as a dialog.
    void push(std::unique_ptr<Scene> scene);
    /// Closes the top scene. The game ends when the last one closes.
    void pop();

    /// Closes the top scene and, if that is an overlay, the scenes drawn under it. Opens another.
    template <class S>
    void replace(SceneArguments<S> arguments = {}) {
        changes_.push_back({Change::replace, prepare_entry<S>(std::move(arguments))});
    }
    void replace(std::string_view name, const Params& params = {});

    /// For hot reload: constructs an open scene again, at once, and closes those above it. Call it
    /// from a `Watcher`, never from an update. If the constructor throws, nothing changes.
    void remake(const Scene& scene);
    /// The same with new arguments.
    template <class S>
    void remake(const S& scene, S::Arguments arguments) {
        recreate(scene, prepare_entry<S>(std::move(arguments)).create);
    }

    bool empty() const { return stack_.empty(); }
    /// Whether no change is pending and no fade is in progress.
    bool is_settled() const;
    std::string_view top_name() const;
    /// The scene that was registered first, with which the game starts.
    const std::string& get_first_name() const { return first_name_; }
    /// The topmost open scene of class `S`, or null.
    template <class S>
    S* find() const {
        for (std::size_t i = stack_.size(); i-- > 0;) {
            if (auto* scene = dynamic_cast<S*>(stack_[i].scene.get())) return scene;
        }
        return nullptr;
    }

    /// Opens a scene at once, with the parameters of the command line or of a recording.
    void start(std::string_view name, const std::string& params_text);
    /// The registered name that matches `name` in any letter case; the first if `name` is empty.
    std::string_view resolve_name(std::string_view name) const;
    /// Returns whether the top scene has changed.
    bool update();
    void draw(Canvas& canvas) const;
    void checksum(Hash& hash) const;
    void clear();

private:
    using ScenePointer = std::unique_ptr<Scene>;
    using Factory = std::function<ScenePointer()>;

    struct SceneType {
        const std::type_info* class_id;
        std::vector<std::string_view> param_names{};
        std::function<ScenePointer(const yaml::Node&)> create_from_params{};
        /// Takes the class's `Arguments`. Empty if it has none.
        std::function<ScenePointer(const void*)> create_from_arguments{};
    };
    struct Entry {
        std::string name{};
        Factory create{};
        ScenePointer scene{};
        std::function<void(Scene&)> on_pop{};
        int fade_in = 0; ///< in updates
    };
    struct Change {
        enum { push, pop, replace } operation;
        Entry entry{};
    };

    template <class S>
    Entry prepare_entry(SceneArguments<S> arguments) const {
        return prepare_entry(typeid(S), std::make_shared<SceneArguments<S>>(std::move(arguments)));
    }
    Entry prepare_entry(const std::type_info& class_id,
                        std::shared_ptr<const void> arguments) const;
    Entry prepare_entry(std::string_view name, const yaml::Node& params) const;
    void register_type(const std::string& name, SceneType type);
    const SceneType& get_type(std::string_view name) const;
    void recreate(const Scene& scene, Factory create);
    bool is_overlay_change(Change& change) const;
    void apply_change(Change& change);
    void truncate_stack(std::size_t size);
    std::size_t get_first_visible_index() const;

    NameMap<SceneType> types_;
    std::string first_name_;
    std::vector<Entry> stack_;
    std::deque<Change> changes_;
    int fade_to_black_ = 0; // in updates
    bool was_top_updated_ = false;
};

} // namespace wick
