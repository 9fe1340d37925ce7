#include "core/base/str.h"
#include "tests/support/fixtures.h"

#define BOSCO "R5,C0,M1,S34..58,B34..45,NM"

static const char *const spellings[][2] = {
    {"b3s23", "B3/S23"},
    {"S23/B3", "B3/S23"},
    {"B3_S23", "B3/S23"},
    {"23/3", "B3/S23"},
    {"B63 / S32", "B36/S23"},
    {"highlife", "B36/S23"},
    {"B3/23", "B3/S23"},
    {"B234", "B234/S"},
    {"/2", "B2/S"},
    {"b2/s34h", "B2/S34H"},
    {"B13/S012V", "B13/S012V"},
    {"B2cekin/S12", "B2-a/S12"},
    {"B3/S2-i34q", "B3/S2-i34q"},
    {"B3/S2acekin3", "B3/S23"},
    {"B2-a2-c/S1", "B2-ac/S1"},
    {"B2a32c/S22-i", "B2ac3/S2-i"},
    {"1/2-a32-c/3", "1/2-ac3/3"},
    {"DryLife", "B37/S23"},
    {"mazectric", "B3/S1234"},
    {"Conways life", "B3/S23"},
    {"34 Life", "B34/S34"},
    {"Ebb&Flow", "012478/36/18"},
    {"B2/S345/C4", "345/2/4"},
    {"B2/S345/G4", "345/2/4"},
    {"g4b2s345", "345/2/4"},
    {"Brians Brain", "/2/3"},
    {"12/2c/5", "12/2c/5"},
    {"34/2/3h", "34/2/3H"},
    {"MAPAAD//w==", "MAPAAD//w"},
    {"MAPAAD//w/3", "MAPAAD//w/3"},
    {"5,34,45,34,58", BOSCO},
    {"R5,C2,S33-57,B34-45", BOSCO},
    {"r5, c1, m0, s33..57, b34..45, nm", BOSCO},
    {"R5,B34-45,S40-57,33-39", BOSCO},
    {"Bugs", BOSCO},
    {"R4,C2,S40-80,B41-80", "R4,C0,M1,S41..81,B41..81,NM"},
    {"R3,C5,S2,B3,NC", "R3,C5,M1,S3..3,B3..3,NC"},
    {"R2,C0,S10,5,6-7,B9,6,8", "R2,C2,S5-7,10,B6,8-9"},
    {"R2,C0,M1,S0..0,B2..3,NM", "R2,C2,S,B2-3"},
    {"R3,C0,M1,S5..8,B5..6,nx", "R3,C2,S4-7,B5-6,NX"},
    {"R500,C256,S1,B1,NH", "R500,C256,S1,B1,NH"},
    {"R2,C2,S2,B3,N@AB1891h", "R2,C2,S2,B3,N@ab1891H"},
    {"R1,C2,S2,B3,NW010203848001030203", "R1,C2,S2,B3,NW123c01323"},
    {"R1,C2,M1,S2..2,B3..3,NW0810080A850A081008,01L", "R1,C2,S2,B3,NW0810080a850a081008L"},
    {"R1,C3,S2,B3,NW111101111,01A", "R1,C3,S2,B3,NW111101111,01a"},
    {"MS,D0;8;4;3;2;5;9;7;1;6;10;11;12;13;14;15", "M0,8,4,3,2,5,9,7,1,6,10,11,12,13,14,15"},
    {"m0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 15, 14",
     "M0,1,2,3,4,5,6,7,8,9,10,11,12,13,15,14"},
    {"w 030", "W30"},
    {"rule110", "W110"},
    {"B3/S23History", "LifeHistory"},
    {"23/3 super", "LifeSuper"},
    {"b36s23history", "B36/S23History"},
    {"B2/S34HHistory", "B2/S34HHistory"},
    {"MAPAAD//w==Super", "MAPAAD//wSuper"},
};

TEST_EACH(a_rule_string_has_one_standard_spelling, LENGTH(spellings))
{
    ck_assert_str_eq(test_rule(spellings[_i][0], ISA_PORTABLE)->notation, spellings[_i][1]);
}

static const char *const refusals[][2] = {
    {"B9/S23", "counts from 0 to 8"},
    {"B3/B3", "like B36/S23"},
    {"23", "like B36/S23"},
    {"B1k/S", "does not go with it"},
    {"B2a2-c/S", "given twice"},
    {"B22a/S", "given twice"},
    {"B7/SH", "only 6 neighbours"},
    {"B2a/SV", "letters do not go"},
    {"23/3/999", "from 2 to 256"},
    {"MAPABCDEFGH", "86, 22 or 6"},
    {"R501,C2,S1,B1", "from 1 to 500"},
    {"R0,C2,S1,B1", "from 1 to 500"},
    {"R251,C2,S1,B1,NL", "from 1 to 250 with NL"},
    {"R51,C2,S1,B1,NG", "from 1 to 50 with NG"},
    {"R2,C257,S1,B1", "at most 256"},
    {"R2,C2,M2,S1,B1", "the middle cell"},
    {"R2,C2,S1", "\",B\" should come at the end"},
    {"R2,C2,S1-,B1", "a number should come at \",B1\""},
    {"R2,C2,S1,B1,NMM", "nothing more should come at \"M\""},
    {"R2,C2,S5-3,B1", "from 5 to 3 run backwards"},
    {"R2,C2,S1,B99999999999", "above 24"},
    {"R2,C2,S1,B1,NQ", "N is followed by one of"},
    {"R2,C2,S1,B1,N@89189", "6 hexadecimal digits, and this has 5"},
    {"R1,C2,S1,B1,NW1234", "9 or 18 hexadecimal digits"},
    {"R1,C3,S1,B1,NW111101111,01", "each of the 3 states"},
    {"R20,C2,S1,B1,N@ff", "limited to 255 characters"},
    {"5,34,45,34", "must be five"},
    {"M0,1,2", "has fewer"},
    {"M0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,16", "from 0 to 15"},
    {"M0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,0", "ends after its 16"},
    {"W111", "must be even"},
    {"W256", "W0 to W254"},
    {"345/2/4History", "two states"},
    {"B9/S23Super", "counts from 0 to 8"},
    {"ForestFire(wind=1)", "wind"},
};

TEST_EACH(a_bad_rule_string_is_refused_with_its_reason, LENGTH(refusals))
{
    ck_assert(!catalog_open(test_catalog(ISA_PORTABLE), refusals[_i][0], &task) &&
              task.error.kind == ERROR_NO_RULE);
    assert_contains(task.error.message, refusals[_i][1]);
}

/* An octal digit is a row of the 3x3 block, the lowest being the top; its lowest bit is the west.
 */
static uint8_t next_of(const Rule *rule, int live)
{
    uint8_t cells[9];
    for (int i = 0; i < 9; i++)
        cells[i] = live >> i & 1;
    return rule_next(rule, cells);
}

TEST(the_letters_of_a_count_share_out_its_neighbourhoods_exactly)
{
    static const char *const letters[] = {"", "ce", "aceikn", "aceijknqry", "aceijknqrtwyz"};
    const Catalog *catalog = test_catalog(ISA_PORTABLE);
    int births[512] = {0}, wrong = 0;
    for (int count = 1; count < 8; count++)
        for (const char *letter = letters[MIN(count, 8 - count)]; *letter; letter++) {
            char name[16];
            str_format(name, sizeof name, "B%d%c/S", count, *letter);
            const Rule *rule = keep(catalog_open(catalog, name, &task));
            for (int set = 0; set < 512; set++)
                births[set] += next_of(rule, set);
        }
    for (int set = 0; set < 512; set++)
        wrong += births[set] != (!(set & 16) && set != 0 && set != 0757);
    ck_assert_int_eq(wrong, 0);
}

TEST(each_letter_stands_for_its_own_shape)
{
    static const struct {
        const char *name;
        int live;
    } births[] = {{"B1c/S", 0001}, {"B1e/S", 0002}, {"B2a/S", 0003}, {"B2c/S", 0005},
                  {"B2e/S", 0012}, {"B2i/S", 0050}, {"B2k/S", 0014}, {"B2n/S", 0104},
                  {"B3a/S", 0013}, {"B3c/S", 0105}, {"B3e/S", 0052}, {"B3i/S", 0007},
                  {"B3j/S", 0016}, {"B3k/S", 0142}, {"B3n/S", 0015}, {"B3q/S", 0106},
                  {"B3r/S", 0051}, {"B3y/S", 0141}, {"B4a/S", 0017}, {"B4c/S", 0505},
                  {"B4e/S", 0252}, {"B4i/S", 0055}, {"B4j/S", 0152}, {"B4k/S", 0143},
                  {"B4n/S", 0107}, {"B4q/S", 0146}, {"B4r/S", 0053}, {"B4t/S", 0151},
                  {"B4w/S", 0116}, {"B4y/S", 0145}, {"B4z/S", 0154}};
    const Catalog *catalog = test_catalog(ISA_PORTABLE);
    for (int i = 0; i < LENGTH(births); i++) {
        Rule *rule = catalog_open(catalog, births[i].name, &task);
        ck_assert_msg(rule && next_of(rule, births[i].live), "%s", births[i].name);
        rule_release(rule);
    }
}

TEST(the_suffixes_choose_the_neighbours_that_count)
{
    const Rule *hexagonal = test_rule("B1/SH", ISA_PORTABLE),
               *cross = test_rule("B1/SV", ISA_PORTABLE);
    for (int i = 0; i < 9; i++) {
        ck_assert_int_eq(next_of(hexagonal, 1 << i), "oo.o.o.oo"[i] == 'o');
        ck_assert_int_eq(next_of(cross, 1 << i), ".o.o.o.o."[i] == 'o');
    }
}

/* Q is 010000, so the second of the 32 entries is set: that for a live cell to the south alone. */
TEST(a_map_starts_at_its_highest_bit)
{
    const Rule *rule = test_rule("MAPQAAAAA", ISA_PORTABLE);
    for (int i = 0; i < 9; i++)
        ck_assert_int_eq(next_of(rule, 1 << i), i == 7);
}

TEST(a_fading_cell_is_neither_born_nor_counted)
{
    const Rule *rule = test_rule("/2/4", ISA_PORTABLE);
    ck_assert_int_eq(rule_next(rule, (uint8_t[9]){1, 1, 2, 0, 0}), 1);
    ck_assert_int_eq(rule_next(rule, (uint8_t[9]){1, 1, 0, 0, 2}), 3);
    ck_assert_int_eq(rule_next(rule, (uint8_t[9]){1, 1, 0, 0, 3}), 0);
}

TEST(every_rule_in_the_menu_opens_under_its_own_name)
{
    const Catalog *catalog = test_catalog(ISA_PORTABLE);
    for (int i = 0; catalog_entry(catalog, i); i++) {
        const char *name = catalog_entry(catalog, i)->name;
        ck_assert_str_eq(((Rule *)keep(catalog_open(catalog, name, &task)))->name, name);
    }
}

TEST(every_alias_opens_its_rule_and_stays_out_of_the_menu)
{
    const Catalog *catalog = test_catalog(ISA_PORTABLE);
    const Candidate *file;
    int count = 0;
    LifeListing alias;
    for (int i = 0; (file = catalog_candidate(catalog, i)); i++)
        for (uint32_t k = 0;
             !module_descriptor(file->module)->open && module_read_listing(file->module, k, &alias);
             k++, count++) {
            Rule *rule = catalog_open(catalog, alias.name, &task);
            ck_assert_msg(rule && strcmp(rule->notation, alias.notation) == 0, "%s", alias.name);
            rule_release(rule);
        }
    ck_assert_int_gt(count, 100);
    for (int i = 0; catalog_entry(catalog, i); i++)
        ck_assert_str_ne(catalog_entry(catalog, i)->name, "DryLife");
}

TEST(a_damaged_rule_string_is_refused_or_reads_back_as_it_is_spelt)
{
    const Catalog *catalog = test_catalog(ISA_PORTABLE);
    uint64_t random = 1;
    for (int i = 0; i < 400; i++) {
        static const char damage[] = "01678bs/-acqH_,.NL";
        char text[64];
        str_copy(text, sizeof text, spellings[i % LENGTH(spellings)][0]);
        text[random_next(&random) % strlen(text)] = damage[random_next(&random) % strlen(damage)];
        Rule *rule = catalog_open(catalog, text, &task);
        Rule *again = rule ? catalog_open(catalog, rule->notation, &task) : NULL;
        ck_assert_msg(rule ? again && rule_is_same(rule, again) : task.error.kind == ERROR_NO_RULE,
                      "%s", text);
        rule_release(rule);
        rule_release(again);
    }
}
