/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-word-graph.h"

/* Over three times what 700,000 English or 3,000,000 Polish words need. */
#define WG_MAX_GRAPH_EDGES 1500000

typedef struct _WgWordGraphBuilder WgWordGraphBuilder;

WgWordGraphBuilder *wg_word_graph_builder_new (void);
void wg_word_graph_builder_free (WgWordGraphBuilder *self);

/* Words come in any order. One that comes twice gets its lowest tier, and stays blocked. */
void wg_word_graph_builder_add (WgWordGraphBuilder *self,
                                const WgLetter *letters,
                                int length,
                                WgTier tier,
                                gboolean blocked);
/* Also blocks each word that is blocked in @model, which must outlive the builder. */
void wg_word_graph_builder_block_as (WgWordGraphBuilder *self, const WgWordGraph *model);
/* Call once. NULL if the words need more than WG_MAX_GRAPH_EDGES. */
WgWordGraph *wg_word_graph_builder_finish (WgWordGraphBuilder *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WgWordGraphBuilder, wg_word_graph_builder_free)
