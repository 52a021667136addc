#pragma once

#include <wick/app/app.hpp>

namespace wick {

/// "ControlsScene", the screen for changing key and gamepad bindings. It lists each action that has
/// a text `action.NAME`, in the order of the `input.yaml` files.
class ControlsScene : public Scene {
public:
    explicit ControlsScene(App& app);

    void update() override;
    void draw(Canvas& canvas) const override;
    bool is_overlay() const override { return true; }
    void checksum(Hash& hash) const override {
        hash.add(page_, menu_.get_focus(), capture_timeout_);
    }

private:
    /// One cell of the table: an action's controls on one device.
    struct Slot {
        std::string action;
        Device device;
    };

    int get_page_count() const;
    float get_column_x(Device device) const;
    void show_page(int page);
    void add_slot(Rect box, const Slot& slot);
    void draw_slot(Canvas& canvas, Rect box, const ui::State& state, const Slot& slot) const;
    bool is_reserved(Control control, std::string_view action) const;
    void rebind(const Slot& slot, Control control);

    App& app_;
    ui::Menu menu_;
    Rect box_;
    std::vector<std::string> actions_;
    int row_count_, page_ = 0;
    Slot capture_slot_;
    int capture_timeout_ = 0; // the updates left in which to press a control; 0 when not capturing
    std::string message_;     // about the last conflict; drawn instead of the title
};

} // namespace wick
