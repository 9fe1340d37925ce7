#include "frontend/window/common/font_search.h"

#include <stdlib.h>

typedef struct {
    uint32_t character;
    SystemFont font;
} FontJob;

static bool read_font(void *own, Task *task)
{
    (void)task;
    FontJob *job = own;
    job->font = system_font_read(job->character);
    return true;
}

static void take_font(void *own, void *client)
{
    FontJob *job = own;
    FontSearch *search = client;
    fonts_add(search->ui->fonts, job->character, job->font);
    job->font.file.data = NULL;
    search->is_busy = false;
}

static void free_font(void *job)
{
    free(((FontJob *)job)->font.file.data);
}

void font_search_go_on(FontSearch *search, Background *background)
{
    static const JobKind kind = {sizeof(FontJob), read_font, take_font, .clean_up = free_font};
    FontJob job = {.character = fonts_missing(search->ui->fonts)};
    if (job.character && !search->is_busy)
        search->is_busy = background_post(background, &kind, &job, search);
}
