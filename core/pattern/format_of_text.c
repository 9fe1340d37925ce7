/* Picks the format of a text. The first header decides. Without one, it is the first line that is
 * likely to be cells, and the pattern starts with the possible lines that lead up to it. */
#include "core/base/str.h"
#include "core/pattern/format.h"
#include "core/rule/load/rule_source.h"

/* How far to look, not counting comments and rules: for anything, and for a header. */
enum { SEARCHED = 1 << 20, SEARCHED_AFTER_LIKELY = 1 << 19 };

typedef struct {
    const Format *format;
    Opening opening;
    int64_t possible_from[FORMAT_COUNT];
    RuleSection section;
    bool has_content, has_words, has_rule;
    bool has_table; /* its transitions look like rows of 0 and 1 */
    size_t searched, comment_size, rule_size;
} Search;

static bool find_header(Search *search, const char *line, int64_t number)
{
    const Format *format;
    for (int i = 0; (format = format_at(i)); i++)
        if (format->layout.is_header && format->layout.is_header(line)) {
            search->format = format;
            search->opening = (Opening){format->layout, number, .has_headers = true};
            return true;
        }
    return false;
}

static void find_likely(Search *search, const char *indented, int64_t number)
{
    const char *line = line_skip_blanks(indented);
    bool is_content = !line_starts_with_any(line, "#!\r\n") && !outline_is_fence(line);
    search->has_table |= str_after_nocase(line, "n_states") || str_after_nocase(line, "num_states");
    const Format *format;
    for (int i = 0; !search->format && !search->has_table && (format = format_at(i)); i++) {
        Sign sign = format->recognise
                        ? format->recognise(indented, is_content && !search->has_content)
                        : SIGN_NONE;
        if (sign == SIGN_NONE || !search->possible_from[i])
            search->possible_from[i] = sign == SIGN_NONE ? 0 : number;
        if (sign == SIGN_LIKELY) {
            search->format = format;
            search->opening = (Opening){format->layout, search->possible_from[i], false};
        }
    }
    search->has_content |= is_content;
}

static bool has_searched_enough(const Search *search)
{
    return search->searched > (search->format ? SEARCHED_AFTER_LIKELY : SEARCHED) ||
           search->comment_size > 2 * MAX_NOTES_MB << 20 ||
           search->rule_size > MAX_WHOLE_FILE_MB << 20;
}

static void search_lines(Search *search, Reader *reader)
{
    size_t *counted = &search->searched;
    for (const char *ahead; !has_searched_enough(search) && *(ahead = reader_peek(reader));
         *counted += reader_skip(reader)) {
        if (reader_is_mid_line(reader))
            continue;
        const char *line = line_skip_blanks(ahead);
        int64_t number = reader_line_number(reader) + 1;
        if (!rule_section_hides_patterns(&search->section) && find_header(search, line, number))
            return;
        bool in_rule = rule_section_take(&search->section, ahead);
        if (!in_rule)
            find_likely(search, ahead, number);
        search->has_rule |= in_rule;
        search->has_words |= !line_is_blank(line);
        counted = in_rule                            ? &search->rule_size
                  : line_starts_with_any(line, "#!") ? &search->comment_size
                                                     : &search->searched;
    }
}

static void explain(const Search *search, const Reader *reader, Error *error)
{
    bool is_rule_file = search->has_table && rule_source_kind(reader_name(reader)) < SOURCE_COLORS;
    if (search->has_rule || is_rule_file) {
        error_set(error, "this is a rule, not a pattern; it goes in a rules folder");
        error->kind = ERROR_IS_RULE;
    } else if (search->has_table) {
        error_set(error, "this is a rule without its \"@RULE name\" line, not a pattern");
    } else if (search->comment_size > MAX_NOTES_MB << 20) {
        error_set(error, "the comments are longer than the limit of %d MB", MAX_NOTES_MB);
    } else if (search->has_words) {
        error_set(error,
                  "this is not a pattern: not RLE, plain text, rows of 0 and 1, Life 1.05 or "
                  "1.06, MCell, dblife, macrocell or an apgcode");
    } else {
        error_set(error, "the file is empty");
    }
    reader_blame(reader, 1);
}

const Format *format_of_text(Reader *reader, Opening *opening, Task *task)
{
    Search search = {0};
    search_lines(&search, reader);
    if (!search.format && !reader_failed(reader))
        explain(&search, reader, &task->error);
    *opening = search.opening;
    return search.format && reader_rewind(reader) ? search.format : NULL;
}
