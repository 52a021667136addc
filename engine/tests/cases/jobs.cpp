#include "support.hpp"

#include <wick/platform/threads.hpp>

using namespace test_support;

namespace {

/// Sums the integers below `count`, one for each unit of work.
struct SumTask {
    std::int64_t count, next = 0, sum = 0;

    std::optional<std::int64_t> step(int work_budget) {
        if (count < 0) throw Error("negative count");
        for (; work_budget > 0 && next < count; --work_budget) sum += next++;
        return next == count ? std::optional(sum) : std::nullopt;
    }
    float get_progress() const { return static_cast<float>(next) / static_cast<float>(count); }
};

} // namespace

TEST_CASE("an incremental job delivers its result or exception in the next frame, with or without "
          "threads") {
    Player player({.use_threads = GENERATE(false, true)});
    Jobs& jobs = player.app().jobs;
    const Job<std::int64_t> job = jobs.start_incremental(SumTask{100'000});
    CHECK_FALSE(job.result());
    player.run();
    REQUIRE(job.result());
    CHECK(*job.result() == 4'999'950'000);
    CHECK(job.get_progress() == 1);

    const Job<std::int64_t> failing = jobs.start_incremental(SumTask{-1});
    player.run();
    CHECK_THROWS_WITH(failing.result(), "negative count");

    jobs.start_incremental(SumTask{INT32_MAX}); // cancelled at once, or this would take long
    player.run();
    CHECK_FALSE(jobs.find_undelivered());
}

TEST_CASE("without threads, a job advances one step at a time and reports progress") {
    const SingleThreadedScope scope(true);
    Jobs jobs;
    const Job<std::int64_t> job = jobs.start_incremental(SumTask{100'000});
    float progress = job.get_progress();
    CHECK(progress == 0);
    while (jobs.step_between_frames()) {
        REQUIRE(job.get_progress() > std::exchange(progress, job.get_progress()) - 1e-6F);
        REQUIRE_FALSE(jobs.find_finished());
    }
    CHECK((progress > 0.9F && progress < 1));
    CHECK(jobs.find_finished() == 0);
}
