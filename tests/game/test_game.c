#include "core/base/str.h"
#include "tests/support/fixtures.h"

static const char blinker[] = "x = 3, y = 1, rule = Life:T20,20\n3o!";

static void paint(Game *game, int64_t x, int64_t y, int length, uint8_t state, bool continues)
{
    assert_ok(
        game_paint(game, (Segment){x, y, x + length - 1, y, state, .continues = continues}, &task));
}

static void play(Game *game, int64_t generations)
{
    assert_ok(game_advance(game, generations, PACE_STEADY, &task));
}

TEST(restore_brings_back_the_board_and_its_statistics)
{
    Game *game = test_game(blinker);
    ck_assert(!game_can_restore(game));
    play(game, 4);
    paint(game, 5, 0, 1, 1, false);
    play(game, 1);
    play(game, 6);
    assert_ok(game_restore(game, &task));
    ck_assert_str_eq(picture_of(world_of(game)), "XXX...X/");
    WorldStats stats = world_stats(world_of(game));
    ck_assert(world_generation(world_of(game)) == 4 && stats.deaths == 8 && stats.oldest == 4);
    ck_assert_int_eq(game_board(game)->graph.count, 5);
}

TEST(painting_or_switching_rule_while_running_does_not_move_the_restore_point)
{
    Game *game = test_game(blinker);
    game_set_running(game, true);
    play(game, 3);
    paint(game, 5, 5, 3, 1, false);
    assert_ok(game_set_rule(game, "QuadLife", &task));
    game_set_running(game, false);
    play(game, 2);
    assert_ok(game_restore(game, &task));
    ck_assert_str_eq(picture_of(world_of(game)), "XXX/");
    ck_assert_int_eq(world_generation(world_of(game)), 0);
}

TEST(a_stroke_is_undone_whole_and_retracing_is_no_edit)
{
    Game *game = test_game(blinker);
    paint(game, -1, 0, 3, 1, false);
    ck_assert(!game_undo_label(game) && !game_is_modified(game));
    paint(game, 2, 0, 1, 1, true);
    paint(game, 3, 0, 2, 1, true);
    paint(game, 0, 0, 1, 0, false);
    ck_assert_str_eq(picture_of(world_of(game)), "X.XXXX/");
    game_undo(game, &task);
    game_undo(game, &task);
    ck_assert_str_eq(picture_of(world_of(game)), "XXX/");
    ck_assert(!game_undo_label(game) && !game_is_modified(game));
    game_redo(game, &task);
    ck_assert_str_eq(picture_of(world_of(game)), "XXXXXX/");
    ck_assert_str_eq(game_redo_label(game), "Erasing");
}

TEST(undo_takes_back_a_run_before_the_edit_that_it_followed)
{
    Game *game = test_game(blinker);
    paint(game, 5, 0, 1, 1, false);
    play(game, 2);
    play(game, 1);
    for (int i = 0; i < 2; i++) {
        ck_assert_str_eq(game_undo_label(game), "Run");
        assert_ok(game_undo(game, &task));
        ck_assert_str_eq(picture_of(world_of(game)), "XXX...X/");
        assert_ok(game_undo(game, &task));
        ck_assert_str_eq(picture_of(world_of(game)), "XXX/");
        ck_assert(!game_undo_label(game));
        game_redo(game, &task);
        game_redo(game, &task);
        ck_assert_str_eq(picture_of(world_of(game)), "X/X/X/");
        ck_assert(world_generation(world_of(game)) == 3 && !game_redo_label(game));
    }
}

static const char *summary(const Game *game)
{
    static char text[256];
    WorldSpec spec = world_spec(world_of(game));
    str_format(text, sizeof text, "%s%s %s", spec.rule->name, grid_suffix(spec.grid).text,
               picture_of(world_of(game)));
    return text;
}

TEST(rule_changes_resizes_and_clears_can_be_undone_and_redone)
{
    const char *const stages[] = {"QuadLife:T9,9 X234/", "Life:T9,9 XXXX/", "Life:P2,2 XX/",
                                  "Life:P2,2 "};
    Game *game = test_game("x = 4, y = 1, rule = QuadLife:T9,9\nABCD!");
    assert_ok(game_set_rule(game, "Life", &task) &&
              game_set_grid(game, (Grid){2, 2, .wraps = false}, &task) && game_clear(game, &task));
    assert_contains(warnings, "2 cells no longer fit");
    for (int i = LENGTH(stages); i-- > 0; game_undo(game, &task))
        ck_assert_str_eq(summary(game), stages[i]);
    for (int i = 0; i < LENGTH(stages); i++, game_redo(game, &task))
        ck_assert_str_eq(summary(game), stages[i]);
}

TEST(what_fails_leaves_the_game_as_it_was)
{
    write_file("bad.rle", "x = 3, y = 3\nbo$2b?o!");
    Game *game = test_game("3o!");
    ck_assert(!game_load(game, "bad.rle", NO_OVERRIDES, &task));
    ck_assert(!game_set_rule(game, "Any/V/1/2", &task) && !game_save(game, "nowhere/a.rle", &task));
    ck_assert(
        !game_new_board(game, "Life", (Grid){0}, &(Soup){1000000, 1000000, 0.4, .seed = 1}, &task));
    ck_assert_str_eq(summary(game), "Life XXX/");
    ck_assert(!game_undo_label(game) && !game_origin(game)->path.text[0]);
}

TEST(saving_names_the_board_and_running_does_not_modify_it)
{
    Game *game = test_game(blinker);
    paint(game, 5, 5, 1, 1, false);
    ck_assert(game_is_modified(game));
    assert_ok(game_save(game, "a.rle", &task));
    play(game, 1);
    ck_assert(!game_is_modified(game));
    ck_assert_str_eq(game_origin(game)->path.text, file_absolute("a.rle").text);
}

TEST(saving_in_place_never_saves_less_than_the_board)
{
    write_file("a.cells", "OOO\n");
    Game *game = test_game(blinker);
    assert_ok(game_load(game, "a.cells", NO_OVERRIDES, &task) && game_save(game, NULL, &task) &&
              game_set_rule(game, "Seeds", &task));
    ck_assert(!game_save(game, NULL, &task) && task.error.kind == ERROR_WOULD_LOSE);
    assert_ok(game_save(game, "b.cells", &task));
    ck_assert(game_is_modified(game) && strstr(warnings, "no place for the rule"));
}

TEST(after_a_leap_the_tally_is_unavailable_until_a_return_to_before_it)
{
    Game *game = test_game("bo$2bo$3o!");
    assert_ok(game_advance(game, 1 << 20, PACE_LEAP, &task));
    play(game, 4);
    ck_assert(world_can_be_watched(world_of(game)) && !world_spec(world_of(game)).stats);
    assert_ok(game_go_to(game, 2, &task));
    ck_assert(world_spec(world_of(game)).stats && world_stats(world_of(game)).births == 4);
}

TEST(a_pattern_too_large_for_tiles_can_be_painted_undone_and_restored)
{
    char text[2048] = "[M2]\n$.**$.**$\n";
    for (int level = 4; level <= 23; level++)
        str_append(text, sizeof text, "%d %d %d %d %d\n", level, level - 3, level - 3, level - 3,
                   level - 3);
    Game *game = test_game(text);
    paint(game, 5, 6, 1, 1, false);
    play(game, 1);
    ck_assert_ldouble_eq(counts_of(world_of(game)).population, 0x1p42L);
    assert_ok(game_restore(game, &task));
    ck_assert_ldouble_eq(counts_of(world_of(game)).population, 0x1p42L + 1);
    while (game_undo_label(game))
        assert_ok(game_undo(game, &task));
    ck_assert(counts_of(world_of(game)).population == 0x1p42L && !game_is_modified(game));
}

TEST(old_history_gives_way_when_memory_is_short)
{
    Game *game = test_game(blinker);
    runtime_set_limits(game_runtime(game), (Limits){1, 8});
    assert_ok(game_set_grid(game, (Grid){512, 512, .wraps = true}, &task));
    for (uint64_t seed = 0; seed < 40; seed++)
        while (!game_fill(game, (Area){-256, -256, 255, 255}, (Soup){.density = 0.3, seed}, &task))
            assert_ok(task.error.kind == ERROR_MEMORY && game_make_room(game));
    int depth = 0;
    for (; game_undo_label(game); depth++)
        game_undo(game, &task);
    ck_assert(depth > 3 && depth < 39);
}

TEST(the_graph_keeps_a_long_run_whole_in_its_fixed_space)
{
    Game *game = test_game(blinker);
    play(game, 1000000);
    const Graph *graph = &game_board(game)->graph;
    ck_assert(graph->count >= GRAPH_POINTS / 2 && graph->points[0].generation == 0);
    ck_assert_int_gt(graph->points[graph->count - 1].generation, 990000);
}

TEST(undo_stays_with_the_file_that_was_last_saved_to)
{
    write_file("a.rle", "3o!");
    Game *game = test_game(blinker);
    assert_ok(game_load(game, "a.rle", NO_OVERRIDES, &task));
    paint(game, 5, 0, 1, 1, false);
    assert_ok(game_save(game, "b.rle", &task));
    game_undo(game, &task);
    assert_ok(game_is_modified(game) && game_save(game, NULL, &task));
    ck_assert_str_eq(read_file("a.rle"), "3o!");
    assert_contains(read_file("b.rle"), "\n3o!");
}

TEST(a_drawing_counts_as_unsaved_until_a_file_can_give_it_back)
{
    Game *game = test_game(blinker);
    paint(game, 5, 5, 1, 1, false);
    play(game, 2);
    assert_ok(game_save(game, "a.rle", &task) && game_restore(game, &task));
    ck_assert(game_has_unsaved_drawing(game));
    assert_ok(game_save(game, NULL, &task) && game_set_rule(game, "Seeds", &task));
    ck_assert(game_is_modified(game) && !game_has_unsaved_drawing(game));
}

TEST(a_board_that_has_filled_memory_can_still_be_restored_and_cleared)
{
    Game *game = test_game("x = 2, y = 2, rule = Fade3\n2A$2A!");
    runtime_set_limits(game_runtime(game), (Limits){1, 1});
    ck_assert(!game_advance(game, 100000, PACE_STEADY, &task) && task.error.kind == ERROR_MEMORY);
    assert_ok(game_restore(game, &task));
    ck_assert_str_eq(picture_of(world_of(game)), "XX/XX/");
    assert_ok(game_clear(game, &task));
}

TEST(recovered_work_counts_as_unsaved)
{
    Game *game = test_game(blinker);
    write_file("kept.rle", "5o!");
    assert_ok(game_recover(game, "kept.rle", &(Origin){0}, NO_OVERRIDES, &task));
    ck_assert(game_has_unsaved_drawing(game));
}

TEST(undo_steps_count_against_the_budget_and_share_the_comments)
{
    static char text[1 << 20] = "#C ";
    memset(text + 3, 'c', 900000);
    str_append(text, sizeof text, "\nx = 1, y = 1\no!");
    Game *game = test_game(text);
    const Budget *budget = &runtime_resources(game_runtime(game))->budget;
    size_t before = budget->used;
    const char *comments = game_board(game)->pattern.notes.bytes;
    for (int i = 1; i <= 50; i++)
        paint(game, i, 0, 1, 1, false);
    ck_assert(before > 900000 && budget->used > before + 50 * sizeof(Board));
    game_undo(game, &task);
    ck_assert_ptr_eq(game_board(game)->pattern.notes.bytes, comments);
}

TEST(work_that_is_recovered_under_another_rule_does_not_belong_to_its_file)
{
    Game *game = test_game(blinker);
    write_file("kept.rle", "x = 1, y = 1, rule = Nonesuch\nC!");
    Overrides overrides = {"Life", NO_OVERRIDES.grid, .is_copy = true};
    assert_ok(
        game_recover(game, "kept.rle", &(Origin){.path = path_of("mine.rle")}, overrides, &task));
    ck_assert(!game_origin(game)->path.text[0]);
}
