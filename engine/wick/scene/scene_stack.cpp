#include <wick/scene/scene_stack.hpp>

namespace wick {
namespace {

// In updates.
constexpr int black_fade_duration = 9, overlay_fade_duration = 8;

std::string describe_params(std::string_view scene_name) {
    return "the parameters of " + std::string(scene_name);
}

} // namespace

void SceneStack::register_type(const std::string& name, SceneType type) {
    if (first_name_.empty()) first_name_ = name;
    types_.emplace(name, std::move(type));
}

const SceneStack::SceneType& SceneStack::get_type(std::string_view name) const {
    const auto found = types_.find(name);
    if (found == types_.end()) throw Error(describe_unknown_name("scene", name, get_names(types_)));
    return found->second;
}

std::string_view SceneStack::resolve_name(std::string_view name) const {
    if (name.empty()) return first_name_;
    for (const auto& [registered_name, type] : types_) {
        if (!types_.contains(name) && equals_ignoring_case(registered_name, name))
            return registered_name;
    }
    get_type(name); // throws if it is unknown
    return name;
}

SceneStack::Entry SceneStack::prepare_entry(std::string_view name, const yaml::Node& params) const {
    const SceneType& type = get_type(name);
    return {std::string(name),
            [&type, params] { return type.create_from_params(params.keys(type.param_names)); }};
}

SceneStack::Entry SceneStack::prepare_entry(const std::type_info& class_id,
                                            std::shared_ptr<const void> arguments) const {
    for (const auto& [name, type] : types_) {
        if (*type.class_id != class_id) continue;
        if (!type.create_from_arguments)
            return prepare_entry(name, yaml::to_node(Json::object({}), describe_params(name)));
        return {name, [&create = type.create_from_arguments, arguments = std::move(arguments)] {
                    return create(arguments.get());
                }};
    }
    throw Error(std::string("the scene class ") + class_id.name() +
                " was not registered with scenes.add");
}

void SceneStack::push(std::string_view name, const Params& params) {
    const yaml::Node node = yaml::to_node(Json::object(params), describe_params(name));
    changes_.push_back({Change::push, prepare_entry(name, node)});
}

void SceneStack::push(std::unique_ptr<Scene> scene) {
    changes_.push_back({Change::push, {.scene = std::move(scene)}});
}

void SceneStack::pop() {
    changes_.push_back({Change::pop});
}

void SceneStack::replace(std::string_view name, const Params& params) {
    push(name, params);
    changes_.back().operation = Change::replace;
}

void SceneStack::start(std::string_view name, const std::string& params_text) {
    Entry entry = prepare_entry(
        name, yaml::parse(params_text.empty() ? "{}" : params_text, describe_params(name)));
    entry.scene = entry.create();
    entry.fade_in = overlay_fade_duration;
    stack_.push_back(std::move(entry));
}

void SceneStack::remake(const Scene& scene) {
    recreate(scene, {});
}

/// An empty `create` stands for the factory that constructed the scene.
void SceneStack::recreate(const Scene& scene, Factory create) {
    const auto found =
        std::ranges::find(stack_, &scene, [](const Entry& entry) { return entry.scene.get(); });
    if (found == stack_.end()) return;
    if (!create) create = found->create;
    if (!create) throw Error("cannot remake a scene that was pushed as an object");
    // A dry run, which may throw. Scenes expect to be constructed after their predecessor has been
    // destroyed, so the final one is constructed below.
    create();
    Entry entry{found->name, std::move(create), {}, found->on_pop, overlay_fade_duration};
    changes_.clear();
    truncate_stack(found - stack_.begin());
    entry.scene = entry.create();
    stack_.push_back(std::move(entry));
    was_top_updated_ = false;
}

bool SceneStack::is_settled() const {
    return stack_.empty() || (changes_.empty() && fade_to_black_ == 0 &&
                              stack_.back().fade_in == overlay_fade_duration);
}

std::string_view SceneStack::top_name() const {
    return stack_.empty() ? std::string_view() : stack_.back().name;
}

bool SceneStack::update() {
    was_top_updated_ = changes_.empty() && !stack_.empty();
    if (was_top_updated_) {
        fade_to_black_ = std::max(fade_to_black_ - 1, 0);
        stack_.back().fade_in = std::min(stack_.back().fade_in + 1, overlay_fade_duration);
        stack_.back().scene->update();
    }
    bool changed = false;
    for (; !changes_.empty() && !stack_.empty(); changes_.pop_front()) {
        Change& change = changes_.front();
        if (!is_overlay_change(change)) {
            fade_to_black_ = std::min(fade_to_black_ + 1, black_fade_duration);
            if (fade_to_black_ < black_fade_duration) break;
        } else if (change.operation == Change::pop) {
            stack_.back().fade_in -= 2;
            if (stack_.back().fade_in > 0) break;
        }
        apply_change(change);
        changed = true;
    }
    if (changed) was_top_updated_ = false;
    return changed;
}

/// Constructs a pushed scene, since only the instance knows whether it is an overlay.
bool SceneStack::is_overlay_change(Change& change) const {
    if (change.operation == Change::pop) return stack_.back().scene->is_overlay();
    if (change.operation == Change::replace) return false;
    if (!change.entry.scene) change.entry.scene = change.entry.create();
    return change.entry.scene->is_overlay();
}

void SceneStack::apply_change(Change& change) {
    if (change.operation == Change::pop) {
        if (const Entry& top = stack_.back(); top.on_pop) top.on_pop(*top.scene);
        stack_.pop_back();
        if (!stack_.empty()) stack_.back().scene->resume();
        return;
    }
    if (change.operation == Change::replace) {
        // Closed first, so that two scenes' textures are never loaded at once.
        truncate_stack(get_first_visible_index());
        change.entry.scene = change.entry.create();
    }
    if (!stack_.empty()) stack_.back().fade_in = overlay_fade_duration;
    stack_.push_back(std::move(change.entry));
}

/// Destroys from the top down, since a scene may refer to those below it.
void SceneStack::truncate_stack(std::size_t size) {
    while (stack_.size() > size) stack_.pop_back();
}

std::size_t SceneStack::get_first_visible_index() const {
    std::size_t index = stack_.empty() ? 0 : stack_.size() - 1;
    while (index > 0 && stack_[index].scene->is_overlay()) --index;
    return index;
}

void SceneStack::draw(Canvas& canvas) const {
    const float between = canvas.between;
    for (std::size_t i = get_first_visible_index(); i < stack_.size(); ++i) {
        const Entry& entry = stack_[i];
        // Interpolating a scene that is not being updated would make it jitter.
        canvas.between = was_top_updated_ && i + 1 == stack_.size() ? between : 1;
        const float fade = static_cast<float>(entry.fade_in) / overlay_fade_duration;
        canvas.faded(entry.scene->is_overlay() ? ease(fade) : 1,
                     [&] { entry.scene->draw(canvas); });
    }
    canvas.between = between;
    if (fade_to_black_ > 0) {
        const float opacity = ease(static_cast<float>(fade_to_black_) / black_fade_duration);
        canvas.rect(canvas.view(), black.faded(opacity));
    }
}

void SceneStack::checksum(Hash& hash) const {
    for (const Entry& entry : stack_) entry.scene->checksum(hash.add(entry.name));
}

void SceneStack::clear() {
    changes_.clear();
    truncate_stack(0);
}

} // namespace wick
