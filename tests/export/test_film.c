#include "core/export/forum.h"
#include "core/export/proof.h"
#include "tests/support/fixtures.h"

#define GLIDER "bo$2bo$3o!"
#define GUN                                                                                 \
    "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$" \
    "11bo3bo$12b2o!"

static Proof *try_proof(World *world, ImageOptions options)
{
    options.area = options.area.right ? options.area : AREA_EMPTY;
    return proof_new(world, &options, true, &task);
}

static const Proof *proof_of(World *world, ImageOptions options)
{
    return keep(try_proof(world, options));
}

static bool is_same_frame(const Proof *a, int frame, const Proof *b)
{
    size_t size = (size_t)a->width * (size_t)a->height;
    return a->width == b->width && a->height == b->height &&
           memcmp(a->pixels + (size_t)frame * size, b->pixels, size) == 0;
}

static const struct {
    const char *pattern;
    Area area;
    int64_t start, period;
    bool moves;
} loops[] = {
    {"3o!", .period = 2},
    {"2o$o!", .start = 1, .period = 1},
    {GLIDER, .period = 4, .moves = true},
    {"x = 3, y = 3, rule = B3/S23:T8,8\n" GLIDER, .period = 32},
    {GUN, {-2, -2, 37, 8}, .period = 30},
    {GUN, {-2, -2, 70, 50}, .start = 166, .period = 30},
};

TEST_EACH(one_period_leads_back_to_its_first_frame, LENGTH(loops))
{
    World *world = world_of(test_game(loops[_i].pattern));
    ImageOptions options = {loops[_i].area, .has_one_period = true, .has_grid_lines = true};
    const Proof *loop = proof_of(world, options);
    ck_assert_int_eq(loop->full_frames, loops[_i].period);
    ck_assert_int_eq(loop->first_generation, loops[_i].start);
    ck_assert(loop->moves == loops[_i].moves);

    assert_ok(world_advance(world, loop->first_generation, &task));
    options = (ImageOptions){loops[_i].area, 2 * loop->period, .has_grid_lines = true,
                             .follows = loop->moves};
    const Proof *twice = proof_of(world, options);
    ck_assert(is_same_frame(twice, 0, loop) && is_same_frame(twice, (int)loop->period, loop));
    ck_assert(loop->period == 1 || !is_same_frame(twice, 1, loop));
}

TEST(a_gun_without_a_frame_loops_with_a_little_of_its_stream)
{
    const Proof *loop =
        proof_of(world_of(test_game(GUN)), (ImageOptions){.has_one_period = true, .cell_size = 1});
    ck_assert(loop->period == 30 && loop->full_width == 40 && loop->full_height < 30);
}

TEST(a_slow_gun_has_room_for_all_of_its_period)
{
    World *world = world_of(test_game("2o5b2o$2o5b2o2$4b2o$4b2o5$22b2ob2o$21bo5bo$21bo6bo2b2o$"
                                      "21b3o3bo3b2o$26bo4$20b2o$20bo$21b3o$23bo!"));
    const Proof *loop = proof_of(world, (ImageOptions){.has_one_period = true, .cell_size = 1});
    const Proof *way = proof_of(world, (ImageOptions){.generations = 120, .cell_size = 1});
    ck_assert(loop->period == 120 && loop->full_width == way->full_width &&
              loop->full_height == way->full_height);
}

TEST(a_followed_spaceship_needs_no_more_room_than_its_own)
{
    World *world = world_of(
        test_game("#CXRLE Pos=0,0\nx = 0, y = 0, rule = B3/S23:T40,40\n9b2o$9b2o3$" GLIDER));
    ImageOptions options = {{0, 4, 2, 6}, 400, .cell_size = 1, .stride = 4, .follows = true};
    const Proof *proof = proof_of(world, options);
    ck_assert(proof->full_frames == 100 && proof->full_width == 7 &&
              is_same_frame(proof, 99, proof));
}

TEST(a_stride_that_does_not_divide_the_period_takes_several)
{
    const Proof *loop =
        proof_of(world_of(test_game(GLIDER)), (ImageOptions){.stride = 6, .has_one_period = true});
    ck_assert(loop->generations == 12 && loop->full_frames == 2);
}

static const struct {
    const char *pattern;
    ImageOptions options;
    const char *complaint;
} refusals[] = {
    {GLIDER, {.generations = 2002, .stride = 2}, "1,001 frames"},
    {GLIDER, {.generations = 400, .cell_size = 64}, "4,096 pixels"},
    {GUN, {.follows = true, .has_one_period = true}, "the pattern does not repeat"},
    {"x = 0, y = 0, rule = ForestFire:T9,9\n!", {.has_one_period = true}, "draws on chance"},
};

TEST_EACH(a_film_that_cannot_be_made_says_why, LENGTH(refusals))
{
    ck_assert(!try_proof(world_of(test_game(refusals[_i].pattern)), refusals[_i].options));
    assert_contains(task.error.message, refusals[_i].complaint);
}

TEST(a_forum_post_is_one_block_of_code_that_reads_back)
{
    Game *game = test_game("#C Ends [/CODE] here\nx = 3, y = 1\n3o!");
    const char *post = keep(forum_print(&game_board(game)->pattern, SIZE_MAX, &task));
    ck_assert_str_eq(post,
                     "[code]\n#C Ends [ /CODE] here\nx = 3, y = 1, rule = B3/S23\n3o!\n[/code]\n");
    ck_assert_str_eq(picture_of(world_of(test_game(post))), "XXX/");

    game = test_game("#CXRLE Pos=2,1\nx = 3, y = 1, rule = B3/S23:P10,10\n3o!");
    post = keep(forum_print(&game_board(game)->pattern, SIZE_MAX, &task));
    ck_assert_int_eq(counts_of(world_of(test_game(post))).bounds.left, 2);
}
