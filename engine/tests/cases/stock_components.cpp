// Stock components: tones, swipes, the on-screen gamepad, dialogs and the best score.
#include "scenes.hpp"

#include <wick/testing/player.hpp>

#include <catch2/catch.hpp>

#include <cstring>

using namespace wick;
using Catch::Contains;
using event::PointerChange;

namespace {

std::vector<std::int16_t> synthesize_samples(const std::vector<Tone>& tones) {
    constexpr int header_size = 44;
    const std::string wav = synthesize_wav(tones);
    std::vector<std::int16_t> samples((wav.size() - header_size) / 2);
    std::memcpy(samples.data(), wav.data() + header_size, wav.size() - header_size);
    return samples;
}

struct TouchPadScene : Scene {
    App& app;
    bool show_dpad = true;

    explicit TouchPadScene(App& game_app) : app(game_app) {}
    void update() override {
        if (pause_if_asked(app)) return;
        show_dpad ? app.touch_pad.show({"jump"}) : app.touch_pad.show_pause();
    }
    void draw(Canvas& /*canvas*/) const override {}
};

struct TouchPadFixture : testing::Player {
    TouchPadFixture() {
        app().scenes.add<TouchPadScene>("PadScene", app());
        app().scenes.replace("PadScene");
        run(30);
    }
    void send_touch(int id, std::string_view action, PointerChange::Phase phase) {
        send(PointerChange{app().touch_pad.place_of(action), phase, id});
    }
};

} // namespace

TEST_CASE("a tone has its pitch and its length, and starts and ends without a click") {
    const Wave wave = GENERATE(Wave::sine, Wave::triangle, Wave::square);
    const auto samples =
        synthesize_samples({{.note = 69, .seconds = 0.5F, .ring = 0.5F, .wave = wave}});
    REQUIRE(samples.size() == 44100);
    int rising_crossings = 0;
    for (int i = 1; i < 22050; ++i)
        rising_crossings += samples[i - 1] <= 0 && samples[i] > 0 ? 1 : 0;
    CHECK(rising_crossings == Approx(220).margin(1));
    CHECK(samples.front() == 0);
    CHECK(samples.back() == 0);
}

TEST_CASE("synthesized sounds play by name, and invalid ones are refused") {
    testing::Player player;
    Audio& audio = player.app().audio;
    audio.make("ping", {{}});
    audio.play("ping");
    CHECK(audio.times_played("ping") == 1);
    CHECK_THROWS_WITH(audio.make("ping", {{}}), Contains("already"));
    CHECK_THROWS_WITH(audio.make("hertz", {{.note = 440}}), Contains("69 is 440 Hz"));
    CHECK_THROWS_WITH(audio.make("negative", {{.seconds = -1}}), Contains("seconds"));
    CHECK_THROWS_WITH(audio.make("empty", {}), Contains("needs a tone"));
}

TEST_CASE("a drag swipes once for each of its directions") {
    testing::Player player({.scene = "BlankScene"});
    std::vector<Int2> swipes;
    Vec2 at{200, 200};
    player.send(PointerChange{at, PointerChange::down, 0});
    for (const Vec2 delta : {Vec2(5, 1), Vec2(-1, -5)}) {
        for (int i = 0; i < 12; ++i) {
            player.send(PointerChange{at += delta, PointerChange::move, 0});
            if (const Int2 swipe = player.app().input.pointer().swipe; swipe != Int2(0))
                swipes.push_back(swipe);
        }
    }
    CHECK(swipes == std::vector<Int2>{{1, 0}, {0, -1}});
}

TEST_CASE("the on-screen gamepad appears on touch, and accepts two fingers at once") {
    TouchPadFixture player;
    const Input& input = player.app().input;
    const Pixmap without_touch_pad = player.picture();
    player.touch({240, 100});
    CHECK(player.picture() != without_touch_pad);

    player.send_touch(0, "left", PointerChange::down);
    player.send_touch(1, "jump", PointerChange::down);
    CHECK((input.held("left") && input.held("jump") && !input.pointer().down));
    player.send_touch(0, "up", PointerChange::move);
    CHECK((input.held("up") && !input.held("left")));
    player.send_touch(0, "up", PointerChange::up);
    player.send_touch(1, "jump", PointerChange::up);
    CHECK_FALSE((input.held("up") || input.held("jump")));

    player.press("duck");
    CHECK(player.picture() == without_touch_pad);
}

TEST_CASE("the pause screen opens for a key, a finger or lost focus, and closes again") {
    TouchPadFixture player;
    SECTION("a key") {
        player.press("pause");
    }
    SECTION("a finger") {
        player.scene<TouchPadScene>().show_dpad = GENERATE(true, false);
        player.touch({240, 100});
        player.touch(player.app().touch_pad.place_of("pause"));
    }
    SECTION("lost focus") {
        player.send(event::FocusLost{});
    }
    CHECK(player.scene_name() == "PauseScene");
    player.press("pause", Device::pad);
    CHECK(player.scene_name() == "PadScene");
    player.press("pause");
    player.click_on("Main menu");
    CHECK(player.scene_name() == "MenuScene");
}

TEST_CASE("with only its pause button, the on-screen gamepad passes other touches to the game") {
    TouchPadFixture player;
    player.scene<TouchPadScene>().show_dpad = false;
    player.touch({240, 100});
    player.send_touch(0, "left", PointerChange::down);
    CHECK((player.app().input.pointer().down && !player.app().input.held("left")));
}

TEST_CASE("rectangles touch only if they share some area, and a checksum detects any change of "
          "position") {
    constexpr Rect box{0, 0, 4, 4};
    CHECK(box.touches({3.5F, 3.5F, 4, 4}));
    CHECK_FALSE(box.touches({4, 0, 4, 4}));
    CHECK(Hash().add(Vec2(1, 2)).value() != Hash().add(Vec2(1, 2.001F)).value());
}

TEST_CASE("the best score only increases, and persists") {
    const TemporaryDirectory directory;
    Saves saves(directory.path());
    BestScore best(saves);
    CHECK(best.offer(5));
    CHECK_FALSE(best.offer(5));
    CHECK_FALSE(best.offer(2));
    CHECK(BestScore(saves).value() == 5);
}
