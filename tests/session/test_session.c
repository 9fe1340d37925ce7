#include "core/actions/actions.h"
#include "core/base/str.h"
#include "core/os/thread.h"
#include "tests/support/fixtures.h"

/* What a session has told its owner: a letter for each completion, and the last of them. */
typedef struct {
    Session *session;
    char outcomes[64];
    Error error, warning;
    Game *fork;
} Owner;

static void ignore(void *context)
{
    (void)context;
}

static void note_warning(void *owner, const char *message)
{
    error_set(&((Owner *)owner)->warning, "%s", message);
}

static void note_completion(void *context, const Request *request, bool is_dealt_with)
{
    (void)is_dealt_with;
    Owner *owner = context;
    str_append(owner->outcomes, sizeof owner->outcomes, "%c", "DFC"[request->outcome]);
    owner->error = request->error;
}

static void start_game(Owner *owner, Game *game)
{
    *owner = (Owner){0};
    owner->session = session_start(
        game, (SessionOwner){ignore, note_warning, note_completion, owner}, &task.error);
    assert_ok(owner->session);
}

static void start(Owner *owner, Runtime *runtime)
{
    start_game(owner,
               game_new(runtime, (GameOptions){.stats = true, .interactive = true}, &task.error));
}

static const Frame *frame_of(const Owner *owner)
{
    return session_frame(owner->session);
}

static void next_frame(const Owner *owner)
{
    while (!session_take_frame(owner->session))
        thread_sleep(0.0005);
    session_deliver(owner->session);
}

static void catch_up(const Owner *owner)
{
    while (session_is_behind(owner->session))
        next_frame(owner);
}

static void ask(Owner *owner, const char *name, const Value *arguments)
{
    owner->outcomes[0] = '\0';
    action_send(owner->session, name, arguments);
    catch_up(owner);
    ck_assert_msg(strcmp(owner->outcomes, "D") == 0, "%s: %s", name, owner->error.message);
    owner->outcomes[0] = '\0';
}

static void ask_for_soup(Owner *owner, const char *rule, int64_t side)
{
    Grid grid = {side, side, .wraps = true};
    Soup soup = {side, side, 0.35, .seed = 1};
    ask(owner, "file.new_random", ARGS(ARG_RULE_NAMED(rule), ARG_GRID(grid), ARG_SOUP(soup)));
}

static void ask_for_text(Owner *owner, const char *text)
{
    ask(owner, "file.open_text", ARGS(ARG_TEXT(text), ARG_OVERRIDES(NO_OVERRIDES)));
}

TEST(a_running_game_takes_requests_and_publishes_frames)
{
    Owner it;
    start(&it, test_runtime((Limits){2, 256}));
    ask_for_soup(&it, "Life", 1024);
    Count population = frame_of(&it)->counts.population;
    session_show(it.session, (View){.viewport = {0, 0, 100, 50, .level = 1}});
    ask(&it, "play.start_or_stop", NULL);
    while (frame_of(&it)->generation < 50)
        next_frame(&it);
    ask(&it, "edit.paint", ARGS(ARG_SEGMENT(((Segment){0, 0, 300, 200, .state = 1}))));
    ask(&it, "rule.set", ARGS(ARG_RULE_NAMED("QuadLife")));
    const Frame *frame = frame_of(&it);
    ck_assert(frame->is_running && frame->rule->states == 5 && frame->viewport.width == 100);
    ask(&it, "play.restore", NULL);
    frame = frame_of(&it);
    ck_assert(!frame->is_running && frame->generation == 0 &&
              frame->counts.population == population);
    session_free(it.session);
}

TEST(a_frame_that_follows_the_pattern_shows_it_wherever_it_has_got_to)
{
    Owner it;
    start(&it, test_runtime((Limits){2, 256}));
    ask_for_text(&it, "bo$2bo$3o!");
    session_show(it.session, (View){.viewport = {.width = 20, .height = 20}, .follows = true});
    ask(&it, "play.go_to", ARGS(ARG_NUMBER(4000000)));
    const Frame *frame = frame_of(&it);
    int shown = 0;
    for (int i = 0; i < frame->viewport.width * frame->viewport.height; i++)
        shown += frame->samples[i].state;
    ck_assert_int_eq(shown, 5);
    session_free(it.session);
}

static RequestId start_long_work(Owner *owner)
{
    start(owner, test_runtime((Limits){2, 256}));
    ask_for_soup(owner, "Seeds", 512);
    RequestId id = action_send(owner->session, "play.go_to", ARGS(ARG_NUMBER(MAX_GENERATION)));
    while (frame_of(owner)->busy.request != id)
        next_frame(owner);
    return id;
}

TEST(cancelling_stops_the_request_that_is_named_and_no_other)
{
    Owner it;
    RequestId long_work = start_long_work(&it);
    action_send(it.session, "file.save_as", ARGS(ARG_TEXT("a.rle")));
    RequestId clearing = action_send(it.session, "edit.clear", NULL);
    action_send(it.session, "file.save_as", ARGS(ARG_TEXT("b.rle")));
    session_cancel(it.session, clearing);
    while (session_is_behind(it.session)) {
        session_cancel(it.session, long_work);
        next_frame(&it);
    }
    ck_assert_str_eq(it.outcomes, "CDCD");
    ck_assert(!frame_of(&it)->busy.request && file_info("b.rle").size > 10000);
    session_free(it.session);
}

TEST(at_the_end_every_request_completes_and_edits_and_saves_are_done)
{
    Owner it;
    start_long_work(&it);
    action_send(it.session, "edit.clear", NULL);
    action_send(it.session, "play.step", NULL);
    action_send(it.session, "file.save_as", ARGS(ARG_TEXT("a.rle")));
    session_close(it.session, false);
    while (!session_has_ended(it.session))
        thread_yield();
    action_send(it.session, "edit.clear", NULL);
    session_free(it.session);
    ck_assert_str_eq(it.outcomes, "CDCDC");
    assert_contains(read_file("a.rle"), "x = 0");
}

TEST(a_wrong_name_or_argument_or_the_lack_of_a_board_is_a_failure_that_says_so)
{
    Owner it;
    start(&it, test_runtime((Limits){1, 256}));
    action_send(it.session, "play.jump", NULL);
    catch_up(&it);
    assert_contains(it.error.message, "no action called play.jump");
    action_send(it.session, "play.go_to", ARGS(ARG_TEXT("5")));
    catch_up(&it);
    assert_contains(it.error.message, "argument 1 of play.go_to must be a whole number");
    action_send(it.session, "play.step", NULL);
    catch_up(&it);
    assert_contains(it.error.message, "no board yet");
    ck_assert_str_eq(it.outcomes, "FFF");
    session_free(it.session);
}

TEST(no_two_actions_share_a_name)
{
    const Action *action;
    int count = 0;
    for (; (action = action_at(count)); count++)
        ck_assert(action_named(action->name) == action && action->activity && action->perform);
    ck_assert_int_gt(count, 30);
}

TEST(a_pattern_that_outgrows_memory_pauses_with_its_board_intact)
{
    Owner it;
    start(&it, test_runtime((Limits){2, 1}));
    ask_for_text(&it, "x = 2, y = 2, rule = Fade3\n2A$2A!");
    action_send(it.session, "play.start_or_stop", NULL);
    while (!it.warning.message[0])
        next_frame(&it);
    assert_contains(it.warning.message, "memory_mb");
    const Frame *frame = frame_of(&it);
    ck_assert(!frame->is_running && frame->generation > 0);
    ck_assert_ldouble_eq(frame->counts.population, 4 + frame->stats.births - frame->stats.deaths);
    session_free(it.session);
}

TEST(a_game_that_is_short_of_memory_gets_what_a_resting_one_can_spare)
{
    Runtime *runtime = test_runtime((Limits){1, 64});
    Budget *budget = &runtime_resources(runtime)->budget;
    Owner resting, needy;
    start(&resting, runtime);
    start(&needy, runtime);
    ask_for_soup(&resting, "Seeds", 512);
    for (size_t alone = budget->used; budget->used < 6 * alone;) /* of checkpoints */
        ask(&resting, "play.go_to", ARGS(ARG_NUMBER(frame_of(&resting)->generation + 100)));
    Count population = frame_of(&resting)->counts.population;

    size_t before = budget->used;
    budget->limit = before + 1000;
    while (!frame_of(&needy)->rule) { /* a game lends only while it sleeps */
        action_send(needy.session, "file.open_text",
                    ARGS(ARG_TEXT("3o!"), ARG_OVERRIDES(NO_OVERRIDES)));
        catch_up(&needy);
    }
    ck_assert_uint_lt(budget->used, before);
    budget->limit = 64 << 20;
    ask(&resting, "play.stop_at_outlook", ARGS(ARG_NUMBER(false)));
    ck_assert_ldouble_eq(frame_of(&resting)->counts.population, population);
    session_free(resting.session);
    session_free(needy.session);
    ck_assert_uint_eq(budget->used, 0);
}

static bool take_fork(void *owner, Request *request)
{
    ((Owner *)owner)->fork = request->result.game;
    request->result.type = VALUE_NONE;
    return false;
}

TEST(forks_that_run_side_by_side_all_reach_the_same_board)
{
    Owner owners[4];
    start(&owners[0], test_runtime((Limits){2, 64}));
    ask_for_soup(&owners[0], "Life", 640);
    for (int i = 1; i < LENGTH(owners); i++) {
        ask(&owners[0], "play.step", NULL);
        action_ask(owners[0].session, "file.fork", NULL, (Then){take_fork, &owners[0]});
        catch_up(&owners[0]);
        start_game(&owners[i], owners[0].fork);
    }
    for (int i = 0; i < LENGTH(owners); i++)
        action_send(owners[i].session, "play.go_to", ARGS(ARG_NUMBER(300)));
    for (int i = 0; i < LENGTH(owners); i++) {
        catch_up(&owners[i]);
        const Frame *frame = frame_of(&owners[i]), *first = frame_of(&owners[0]);
        ck_assert(frame->generation == 300 && frame->counts.population > 1000 &&
                  frame->counts.population == first->counts.population &&
                  frame->stats.births == first->stats.births);
    }
    for (int i = 0; i < LENGTH(owners); i++)
        session_free(owners[i].session);
}
