#include "core/os/thread.h"
#include "core/session/session.h"
#include "tests/support/fixtures.h"

static Session *session;
static Frame *frame;

static void ignore(void *context)
{
    (void)context;
}

static void start(int64_t memory_mb)
{
    GameOptions options = {.stats = true, .interactive = true};
    session = session_start(game_new(test_runtime((Limits){2, memory_mb}), options, &task.error),
                            ignore, NULL, &task.error);
    assert_ok(session);
}

static void next_frame(void)
{
    while (!session_take_frame(session, &frame))
        thread_yield();
}

static Notice next_notice(void)
{
    Notice notice;
    while (!session_take_notice(session, &notice))
        next_frame();
    return notice;
}

static void ask(Request request)
{
    session_send(session, request);
    Notice notice = next_notice();
    ck_assert_msg(notice.kind == NOTICE_DONE, "%s", notice.text);
}

static void ask_for_soup(Grid grid, int64_t side)
{
    ask((Request){REQUEST_NEW, .rule = "Life", .grid = grid, .has_soup = true,
                  .soup = {side, side, 0.35, .seed = 1}});
}

TEST(a_running_game_takes_requests_and_publishes_frames)
{
    start(256);
    ask_for_soup((Grid){1024, 1024, .wraps = true}, 1024);
    Count population = frame->counts.population;
    session_look_at(session, (View){.viewport = {0, 0, 100, 50, .level = 1}});
    ask((Request){.kind = REQUEST_TOGGLE_RUNNING});
    while (frame->generation < 50)
        next_frame();
    ask((Request){REQUEST_PAINT, .segment = {0, 0, 300, 200, 1, false}});
    ask((Request){REQUEST_RULE, .rule = "QuadLife"});
    ck_assert(frame->is_running && frame->rule->states == 5 && frame->viewport.width == 100);
    ask((Request){.kind = REQUEST_RESTORE});
    ck_assert(!frame->is_running && frame->generation == 0 &&
              frame->counts.population == population);
    session_stop(session);
}

TEST(a_frame_that_follows_the_pattern_shows_it_wherever_it_has_got_to)
{
    start(256);
    ask((Request){REQUEST_LOAD_TEXT, "bo$2bo$3o!", .wish = NO_OVERRIDES.grid});
    session_look_at(session, (View){.viewport = {.width = 20, .height = 20}, .follows = true});
    ask((Request){REQUEST_GO_TO, .number = 4000000});
    int shown = 0;
    for (int i = 0; i < frame->viewport.width * frame->viewport.height; i++)
        shown += frame->samples[i].state;
    ck_assert_int_eq(shown, 5);
    session_stop(session);
}

TEST(long_work_shows_progress_and_can_be_cancelled)
{
    start(256);
    ask_for_soup((Grid){1024, 1024, .wraps = true}, 1024);
    ask((Request){REQUEST_RULE, .rule = "Fade3"});
    session_send(session, (Request){REQUEST_GO_TO, .number = 1000000000000});
    while (!frame->busy)
        next_frame();
    session_cancel(session);
    ck_assert(next_notice().kind == NOTICE_CANCELLED && !frame->busy);
    session_stop(session);
}

TEST(a_pattern_that_outgrows_memory_pauses_with_its_board_intact)
{
    start(1);
    ask((Request){REQUEST_LOAD_TEXT, "x = 2, y = 2, rule = Fade3\n2A$2A!",
                  .wish = NO_OVERRIDES.grid});
    ask((Request){.kind = REQUEST_TOGGLE_RUNNING});
    Notice notice = next_notice();
    assert_contains(notice.text, "memory_mb");
    ck_assert(!frame->is_running && frame->generation > 0);
    ck_assert_ldouble_eq(frame->counts.population, 4 + frame->stats.births - frame->stats.deaths);
    session_stop(session);
}

TEST(the_pacer_keeps_its_speed_and_does_not_race_after_a_stall)
{
    Pacer pacer = {.speed = 15};
    pacer_start(&pacer, 0);
    int64_t played = 0;
    for (int milliseconds = 0; milliseconds < 4000; milliseconds++) {
        double now = (milliseconds < 2000 ? 0 : 60) + milliseconds / 1000.0;
        int64_t generations = pacer_next(&pacer, now);
        if (generations)
            pacer_played(&pacer, generations, now, now);
        played += generations;
    }
    ck_assert(played >= 60 && played <= 63);
}
