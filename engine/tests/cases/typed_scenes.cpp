// Scenes with typed arguments and results.
#include "scenes.hpp"

#include <wick/testing/player.hpp>

#include <catch2/catch.hpp>

using namespace wick;

namespace {

/// Appends a letter to its text on each `confirm`, and pops itself on `back`.
class AppenderScene : public Scene {
public:
    struct Arguments {
        std::string text = "default";
        std::shared_ptr<int> token{}; // has no JSON form
    };
    static constexpr std::array params{"text"};
    static Arguments read_arguments(App& /*app*/, const yaml::Node& node) {
        return {.text = node["text"].text()};
    }

    AppenderScene(App& app, Arguments initial) : state(std::move(initial)), app_(app) {
        if (state.text.empty()) throw Error("the text is empty");
    }
    void update() override {
        if (app_.input.pressed("confirm")) state.text += 'x';
        if (app_.input.pressed("back")) app_.scenes.pop();
    }
    void draw(Canvas& /*canvas*/) const override {}
    std::string get_result() const { return state.text; }

    Arguments state;

private:
    App& app_;
};

struct TypedSceneFixture : testing::Player {
    SceneStack& scenes = app().scenes;
    std::vector<std::string> results;

    TypedSceneFixture() { scenes.add<AppenderScene>("AppenderScene", app()); }

    void push_appender(AppenderScene::Arguments arguments) {
        scenes.push<AppenderScene>(std::move(arguments), [this](const std::string& result) {
            CHECK(scene<test_support::MenuScene>().resumed == 0);
            results.push_back(result);
        });
        run(30);
    }
};

} // namespace

TEST_CASE_METHOD(TypedSceneFixture,
                 "a scene receives typed arguments, and returns a typed result") {
    const auto token = std::make_shared<int>();
    push_appender({.text = "a", .token = token});
    CHECK(scene_name() == "AppenderScene");
    CHECK(scene<AppenderScene>().state.token == token);
    press("confirm");
    CHECK(results.empty());
    press("back");
    CHECK(results == std::vector<std::string>{"ax"});
    CHECK(token.use_count() == 1);
}

TEST_CASE_METHOD(TypedSceneFixture, "a scene that is replaced returns no result") {
    push_appender({});
    scenes.replace<AppenderScene>({.text = "second"});
    run(30);
    CHECK(scene<AppenderScene>().state.text == "second");
    press("back");
    CHECK(scene_name() == "MenuScene");
    CHECK(results.empty());
}

TEST_CASE_METHOD(TypedSceneFixture, "any registered scene opens by its class or by its name") {
    const std::string text = GENERATE("<<", "null", "a: [b] # \U0001F3EE");
    scenes.push("AppenderScene", {{"text", text}});
    scenes.push<test_support::BlankScene>();
    scenes.push<test_support::SamplerScene>();
    run(30);
    CHECK(scene<AppenderScene>().state.text == text);
    CHECK(scenes.find<test_support::BlankScene>());
    CHECK(scene_name() == "SamplerScene");
    CHECK_THROWS_WITH(scenes.push<Dialog>(), Catch::Contains("was not registered"));
}

TEST_CASE_METHOD(TypedSceneFixture, "a remade scene keeps its arguments and its result callback") {
    push_appender({.text = "a"});
    press("confirm");
    CHECK_THROWS(scenes.remake(scene<AppenderScene>(), {.text = ""}));
    CHECK(scene<AppenderScene>().state.text == "ax");
    scenes.remake(scene<AppenderScene>());
    CHECK(scene<AppenderScene>().state.text == "a");
    scenes.remake(scene<AppenderScene>(), {.text = "b"});
    press("back");
    CHECK(results == std::vector<std::string>{"b"});
}
