#include "bench.hpp"

#include <Service/level_io/level_file.hpp>

#include <wick/core/error.hpp>
#include <wick/io/command_line.hpp>

#include <fmt/format.h>

double lumikins::bench::get_percentile(std::vector<double> values, double fraction) {
    const auto position =
        values.begin() + static_cast<int>(fraction * static_cast<double>(values.size() - 1));
    std::ranges::nth_element(values, position);
    return *position;
}

int main(int count, char** arguments) {
    using namespace lumikins::bench;
    FrameOptions options;
    CLI::App command_line("Times Lumikins, and prints the figures as JSON.");
    command_line.require_subcommand(1);
    CLI::App* frames =
        command_line.add_subcommand("frames", "A level's frames, in ms. Vsync may set them");
    frames->add_option("level", options.level, "A number or a file")->capture_default_str();
    frames->add_option("--lumikins", options.lumikins)
        ->capture_default_str()
        ->transform(wick::decimal(1, lumikins::limits::lumikins));
    frames->add_option("--size", options.size)->capture_default_str();
    frames->add_option("--frames", options.frames, "Stops after this many frames")
        ->transform(wick::decimal(1, 1'000'000));
    frames->add_option("--tick", options.tick, "The starting tick")
        ->transform(wick::decimal(0, 1'000'000));
    frames->add_option("--angle", options.angle, "-45 or 45, for the turned view");
    frames->add_flag("--turn", options.turn, "Turns the view after half a second");
    frames->add_flag("--retro", options.retro);
    frames->add_flag("--no-bloom", options.no_bloom);
    const CLI::App* walkers = command_line.add_subcommand("walkers", "A walker's step, in ns");
    const CLI::App* rewind = command_line.add_subcommand("rewind", "A seek, in ms");
    command_line.add_subcommand("screens", "What a player does on each screen, in ms");
    if (const auto status = wick::read_arguments(command_line, count, arguments)) return *status;
    return wick::report_errors("bench", [&] {
        std::vector<std::string> pairs;
        for (const auto& [name, value] : *frames    ? time_frames(options)
                                         : *walkers ? time_walkers()
                                         : *rewind  ? time_rewind()
                                                    : time_screens()) {
            pairs.push_back(fmt::format("\"{}\": {:.5g}", name, value));
        }
        fmt::print("{{{}}}\n", fmt::join(pairs, ", "));
        return 0;
    });
}
