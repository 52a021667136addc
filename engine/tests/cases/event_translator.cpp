// The translation of SDL's events, and the fixed timestep.
#include "support.hpp"

#include <wick/runtime/event_translator.hpp>
#include <wick/runtime/fixed_timestep.hpp>

#include <SDL.h>

using namespace test_support;
using event::PointerChange;

namespace {

/// Feeds SDL's real event queue to a game.
struct SdlEventFixture {
    std::vector<Event> poll_events() {
        std::vector<Event> events;
        for (SDL_Event event; SDL_PollEvent(&event);) translator.translate(event, sizes, events);
        return events;
    }

    void run_frames(int count) {
        for (const Event& event : poll_events()) player.app().input.queue_event(event);
        player.run(count);
    }

    static void click(Int2 at, Uint32 mouse = 0) {
        for (const Uint32 type : {SDL_MOUSEBUTTONDOWN, SDL_MOUSEBUTTONUP}) {
            push_event({.button = {type, 0, 0, mouse, SDL_BUTTON_LEFT, type == SDL_MOUSEBUTTONDOWN,
                                   1, 0, at.x, at.y}});
        }
    }

    static void push_event(SDL_Event event) { REQUIRE(SDL_PushEvent(&event) == 1); }

    std::string get_presses() { return player.scene<MenuScene>().presses; }

    EnvironmentOverride background_events{"SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1"};
    Player player{{.gl = true}}; // initializes SDL's video, which touch events need
    EventTranslator translator;
    EventTranslator::Sizes sizes{{480, 270}, {960, 540}, {960, 540}};
};

} // namespace

TEST_CASE_METHOD(SdlEventFixture, "a click lands on what is drawn under it, in any window") {
    const Int2 window = GENERATE(Int2(960, 540), Int2(64, 48), Int2(3000, 200), Int2(301, 901));
    const int density = GENERATE(1, 2);
    sizes = {{480, 270}, window, window * density};
    const Pixmap frame = CanvasFixture(false, sizes.pixels).paint([](Canvas& canvas) {
        canvas.rect({280, 116, 16, 16}, white); // at the end of the second button
    });
    Pixmap without_alpha = frame;
    for (Pixel& pixel : without_alpha.pixels()) pixel &= 0xffffff;
    click(without_alpha.find_content_bounds(without_alpha.bounds()).centre() / density);
    run_frames(2);
    CHECK(get_presses() == "s");
    CHECK(player.app().input.pointer().at.x ==
          Approx(288).margin(0.5 + 480.0 / fit_view(sizes.view, window).w));
}

TEST_CASE_METHOD(SdlEventFixture, "a touch that also arrives as a click counts once") {
    click({480, 184}, SDL_TOUCH_MOUSEID);
    for (const Uint32 type : {SDL_FINGERDOWN, SDL_FINGERUP}) {
        push_event({.tfinger = {type, 0, 1, 42, 0.5F, 92 / 270.0F, 0, 0, 1, 0}});
    }
    run_frames(6);
    CHECK(get_presses() == "f");
    CHECK(player.app().input.device() == Device::touch);
}

TEST_CASE_METHOD(SdlEventFixture,
                 "keys are identified by scancode, and the system's key repeat is ignored") {
    const auto press = [](Uint8 repeat) {
        push_event(
            {.key = {
                 SDL_KEYDOWN, 0, 0, SDL_PRESSED, repeat, 0, 0, {SDL_SCANCODE_W, SDLK_z, 0, 0}}});
    };
    press(0);
    run_frames(1);
    CHECK(player.app().input.pressed("up"));
    press(1);
    CHECK(poll_events().empty());
}

TEST_CASE_METHOD(SdlEventFixture, "mouse moves within a frame are coalesced") {
    for (int x = 0; x < 16; ++x) push_event({.motion = {SDL_MOUSEMOTION, 0, 0, 0, 0, x, 0, 1, 0}});
    const std::vector<Event> events = poll_events();
    REQUIRE(events.size() == 1);
    CHECK(std::get<PointerChange>(events[0]).at.x == 7.75F);
}

TEST_CASE_METHOD(SdlEventFixture,
                 "a gamepad can be connected, disconnected with a button held, and reconnected") {
    const Input& input = player.app().input;
    for (int attempt = 0; attempt < 2; ++attempt) {
        const int index =
            SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                      SDL_CONTROLLER_BUTTON_MAX, 0);
        run_frames(1);
        SDL_Joystick* pad = SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(index));
        REQUIRE(pad);
        const auto move_stick = [&](Sint16 value) {
            SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTY, value);
            run_frames(1);
            return input.axis("up", "down");
        };
        CHECK(move_stick(7000) == 0);
        CHECK(move_stick(-32768) == -1);
        CHECK(move_stick(19500) == 0.5F);

        SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_X, 1);
        run_frames(1);
        CHECK(input.pressed("jump"));
        SDL_JoystickDetachVirtual(index);
        run_frames(1);
        CHECK_FALSE((input.held("jump") || input.held("down")));
        CHECK(input.interrupted());
    }
}

TEST_CASE_METHOD(SdlEventFixture, "a gamepad's type selects its labels") {
    const auto [vendor, product, label] = GENERATE(table<int, int, std::string>(
        {{0x054c, 0x09cc, "R2"}, {0x057e, 0x2009, "ZR"}, {0x045e, 0x028e, "RT"}}));
    SDL_VirtualJoystickDesc description{};
    description.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION;
    description.type = SDL_JOYSTICK_TYPE_GAMECONTROLLER;
    description.naxes = SDL_CONTROLLER_AXIS_MAX;
    description.nbuttons = SDL_CONTROLLER_BUTTON_MAX;
    description.vendor_id = vendor;
    description.product_id = product;
    const int index = SDL_JoystickAttachVirtualEx(&description);
    run_frames(1);
    CHECK(player.app().input.get_label(control(Device::pad, "righttrigger")) == label);
    SDL_JoystickDetachVirtual(index);
    run_frames(1);
}

TEST_CASE_METHOD(SdlEventFixture, "the smallest touchpad scroll deltas are not rounded away") {
    for (int i = 0; i < 400; ++i)
        push_event({.wheel = {SDL_MOUSEWHEEL, 0, 0, 0, 0, 0, 0, 0, 0.005F, 0, 0}});
    run_frames(1);
    CHECK(player.app().input.pointer().wheel_steps == Int2(0, 2));
}

TEST_CASE_METHOD(SdlEventFixture, "IME compositions of any length are translated") {
    const std::string long_text(100, 'a');
    push_event({.edit = {SDL_TEXTEDITING, 0, 0, "に", 0, 0}});
    push_event({.editExt = {SDL_TEXTEDITING_EXT, 0, 0, SDL_strdup(long_text.c_str()), 0, 0}});
    const std::vector<Event> events = poll_events();
    CHECK(std::get<event::Composition>(events.at(0)).text == "に");
    CHECK(std::get<event::Composition>(events.at(1)).text == long_text);
}

TEST_CASE("the text input area is converted to window units, past the letterbox bars") {
    CHECK(to_window_area({10, 20, 30, 40}, {{480, 270}, {1160, 540}, {2320, 1080}}) ==
          IntRect{120, 40, 60, 80});
}

TEST_CASE_METHOD(SdlEventFixture, "Ctrl+V pastes during text input only") {
    SDL_SetClipboardText("wörd\xff");
    const auto paste = [&] {
        for (const Uint32 type : {SDL_KEYDOWN, SDL_KEYUP})
            push_event({.key = {type,
                                0,
                                0,
                                type == SDL_KEYDOWN,
                                0,
                                0,
                                0,
                                {SDL_SCANCODE_V, SDLK_v, KMOD_LCTRL, 0}}});
        run_frames(1);
        return player.app().input.typed();
    };
    SDL_StopTextInput();
    CHECK(paste().empty());
    SDL_StartTextInput();
    CHECK(paste() == "wörd");
}

TEST_CASE_METHOD(SdlEventFixture, "the screensaver is inhibited") {
    CHECK(SDL_IsScreenSaverEnabled() == SDL_FALSE);
}

TEST_CASE("the game runs 60 updates per second, with even motion, at any refresh rate") {
    const double rate = GENERATE(as<double>(), 30, 50, 59.94, 60, 72, 75, 144, 240);
    FixedTimestep timestep;
    Random random(1);
    int updates = 0, uneven_frame_count = 0;
    double displayed_time = 0;
    for (int frame = 0; frame < rate * 20; ++frame) {
        updates += timestep.advance(1 / rate + random.real(-1e-4F, 1e-4F));
        const double previous_time = std::exchange(
            displayed_time, updates + static_cast<double>(timestep.get_interpolation_factor()));
        uneven_frame_count += std::abs(displayed_time - previous_time - 60 / rate) > 0.05;
    }
    INFO(rate << " Hz");
    CHECK(updates == Approx(1200).margin(2));
    CHECK(uneven_frame_count < 12);
}

TEST_CASE("at 60 Hz a jittery clock still gives one update per frame") {
    FixedTimestep timestep;
    for (int frame = 0; frame < 600; ++frame) {
        REQUIRE(timestep.advance(1.0 / 60 + (frame % 2 ? 0.002 : -0.002)) == 1);
    }
}

TEST_CASE("after a stall the catch-up is limited") {
    FixedTimestep timestep;
    CHECK(timestep.advance(7) == FixedTimestep::max_updates_per_frame);
    for (int frame = 0; frame < 60; ++frame) REQUIRE(timestep.advance(1.0 / 60) == 1);
}
