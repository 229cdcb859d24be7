/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-clash-evaluator.h"

/* The heat at which warmth is one half, and the number of words at which scarcity is. */
#define HALF_WARM_HEAT 0.1F
#define HALF_SCARCE_WORDS 4.0F

typedef float Traits[WG_CLASH_TRAITS];

/* Long words are played first and steal most, so each letter triples a word's say. */
static const float heat_by_steals[WG_CLASH_MAX_WORD] = { [1] = 1, 3, 9, 27, 81, 243, 729 };

static void
measure_words (const WgClashMoves *moves, Traits *traits)
{
  float heat[WG_CLASH_MAX_CELLS] = { 0 }, total_heat = 1;
  int n_words[WG_CLASH_MAX_CELLS] = { 0 }, longest[WG_CLASH_MAX_CELLS] = { 0 };

  for (int i = 0; i < moves->n_moves;)
    {
      const WgClashMove *first = &moves->moves[i];
      float word_heat = heat_by_steals[wg_cells_count (first->body)];
      WgCells cells = 0;

      for (; i < moves->n_moves && moves->moves[i].word == first->word; i++)
        cells |= wg_clash_move_get_cells (&moves->moves[i]);
      total_heat += word_heat;
      while (cells != 0)
        {
          int cell = wg_cells_pop (&cells);

          heat[cell] += word_heat;
          n_words[cell]++;
          longest[cell] = MAX (longest[cell], first->length);
        }
    }

  for (int cell = 0; cell < moves->grid->n_cells; cell++)
    {
      float share = heat[cell] / total_heat;

      traits[cell][WG_CLASH_TRAIT_HEAT] = share;
      traits[cell][WG_CLASH_TRAIT_WARMTH] = share / (share + HALF_WARM_HEAT);
      traits[cell][WG_CLASH_TRAIT_LONGEST] = (float) longest[cell] / WG_CLASH_MAX_WORD;
      traits[cell][WG_CLASH_TRAIT_SCARCITY] =
          HALF_SCARCE_WORDS / (HALF_SCARCE_WORDS + (float) n_words[cell]);
    }
}

static void
measure_traits (const WgClashMoves *moves, Traits *traits)
{
  const WgClashGrid *grid = moves->grid;

  measure_words (moves, traits);
  for (int cell = 0; cell < grid->n_cells; cell++)
    {
      WgCells sides = wg_clash_get_sides (grid, cell);
      float side_warmth = 0;

      traits[cell][WG_CLASH_TRAIT_TILE] = 1;
      traits[cell][WG_CLASH_TRAIT_GOLDEN] = (grid->golden & WG_CELL (cell)) != 0;
      traits[cell][WG_CLASH_TRAIT_RIM] = (float) (4 - wg_cells_count (sides)) / 2;
      while (sides != 0)
        {
          float warmth = traits[wg_cells_pop (&sides)][WG_CLASH_TRAIT_WARMTH];

          side_warmth = MAX (side_warmth, warmth);
        }
      traits[cell][WG_CLASH_TRAIT_SIDE_WARMTH] = side_warmth;
    }
}

static int
count_free (const WgClashMoves *moves)
{
  return wg_cells_count (wg_clash_node_get_free (moves->root, moves->grid));
}

static float
get_emptiness (const WgClashMoves *moves)
{
  return (float) count_free (moves) / (float) moves->grid->n_cells;
}

static int
get_stage (int n_free)
{
  return CLAMP (n_free, 1, WG_CLASH_MANY_FREE) - 1;
}

static int
to_value (float logits)
{
  return (int) (logits * WG_CLASH_LOGIT + (logits < 0 ? -0.5F : 0.5F));
}

static int
weigh_tile (const WgClashWeights *weights, WgClashSet set, const Traits traits, float emptiness)
{
  float sum = 0;

  for (int trait = 0; trait < WG_CLASH_TRAITS; trait++)
    sum += traits[trait]
           * (emptiness * weights->empty_grid[set][trait]
              + (1 - emptiness) * weights->full_grid[set][trait]);
  return to_value (sum);
}

void
wg_clash_evaluator_init (WgClashEvaluator *self,
                         const WgClashMoves *moves,
                         const WgClashWeights *weights)
{
  Traits traits[WG_CLASH_MAX_CELLS] = { 0 };
  float emptiness = get_emptiness (moves);
  int n_cells = moves->grid->n_cells, grid_value = 0;

  *self = (WgClashEvaluator){ .grid = moves->grid };
  measure_traits (moves, traits);
  for (int cell = 0; cell < n_cells; cell++)
    {
      for (int set = 0; set < WG_CLASH_SET_ALL; set++)
        self->tiles[set][cell] = weigh_tile (weights, set, traits[cell], emptiness);
      grid_value += weigh_tile (weights, WG_CLASH_SET_ALL, traits[cell], emptiness);
    }
  for (int n_free = 0; n_free <= n_cells; n_free++)
    {
      self->turn[n_free] = grid_value + to_value (weights->turn[get_stage (n_free)]);
      self->lead[n_free] = to_value (weights->lead[get_stage (n_free)]);
    }
}

static int
sum_set (const WgClashEvaluator *self, WgClashSet set, WgCells cells)
{
  int sum = 0;

  while (cells != 0)
    sum += self->tiles[set][wg_cells_pop (&cells)];
  return sum;
}

int
wg_clash_evaluate_tiles (const WgClashEvaluator *self, WgClashNode node)
{
  WgCells mine_locked = wg_clash_grid_get_locked (self->grid, node.mine);
  WgCells theirs_locked = wg_clash_grid_get_locked (self->grid, node.theirs);

  return sum_set (self, WG_CLASH_SET_MINE, node.mine)
         + sum_set (self, WG_CLASH_SET_THEIRS, node.theirs)
         + sum_set (self, WG_CLASH_SET_MINE_LOCKED, mine_locked)
         + sum_set (self, WG_CLASH_SET_THEIRS_LOCKED, theirs_locked);
}

int
wg_clash_evaluate (const WgClashEvaluator *self, WgClashNode node)
{
  int n_free = wg_cells_count (wg_clash_node_get_free (node, self->grid));

  return self->turn[n_free] + self->lead[n_free] * wg_clash_node_get_lead (node, self->grid)
         + wg_clash_evaluate_tiles (self, node);
}

void
wg_clash_get_features (const WgClashMoves *moves, WgClashWeights *features)
{
  const WgClashGrid *grid = moves->grid;
  WgCells sets[WG_CLASH_SETS] = {
    [WG_CLASH_SET_MINE] = moves->root.mine,
    [WG_CLASH_SET_THEIRS] = moves->root.theirs,
    [WG_CLASH_SET_MINE_LOCKED] = wg_clash_grid_get_locked (grid, moves->root.mine),
    [WG_CLASH_SET_THEIRS_LOCKED] = wg_clash_grid_get_locked (grid, moves->root.theirs),
    [WG_CLASH_SET_ALL] = grid->all,
  };
  Traits traits[WG_CLASH_MAX_CELLS] = { 0 };
  float emptiness = get_emptiness (moves);
  int stage = get_stage (count_free (moves));

  *features = (WgClashWeights){ 0 };
  measure_traits (moves, traits);
  for (int set = 0; set < WG_CLASH_SETS; set++)
    while (sets[set] != 0)
      {
        const float *tile = traits[wg_cells_pop (&sets[set])];

        for (int trait = 0; trait < WG_CLASH_TRAITS; trait++)
          {
            features->empty_grid[set][trait] += tile[trait] * emptiness;
            features->full_grid[set][trait] += tile[trait] * (1 - emptiness);
          }
      }
  features->turn[stage] = 1;
  features->lead[stage] = (float) wg_clash_node_get_lead (moves->root, grid);
}
