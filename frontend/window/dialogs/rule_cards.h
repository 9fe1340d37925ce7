/* The rules of a catalog, each with a picture that the background thread keeps moving. */
#pragma once

#include "core/game/showcase.h"
#include "frontend/window/common/services.h"

typedef struct {
    const CatalogEntry *entry;
    Preview *picture; /* NULL until there is one */
    bool has_source;  /* of which a copy can be made */
    Error problem;    /* why it has none, or "" */

    Showcase showcase; /* its world is away with a job while `is_busy` */
    bool is_busy;
    double due;
} RuleCard;

/* Start from zeroes. There are no cards until the library has been read. */
typedef struct {
    Services *services;
    Catalog *catalog;
    RuleCard *items;
    int count;
} RuleCards;

void rule_cards_open(RuleCards *cards, Services *services);
void rule_cards_close(RuleCards *cards);

/* Due in each picture in which a card is seen. Only those cards move. */
void rule_cards_keep_moving(RuleCards *cards, RuleCard *card);
