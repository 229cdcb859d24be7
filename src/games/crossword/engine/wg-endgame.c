/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-endgame.h"

#include "wg-best-play.h"
#include "wg-crossword-position.h"
#include "wg-endgame-memo.h"
#include "wg-generator.h"
#include "wg-threats.h"

#include <string.h>

/* Principal variation search with iterative deepening. At the horizon both sides play on greedily.
 *
 * Two passes stand in for six, and that is exact. With a and b the best that each side gets by
 * playing, and t the settlement, a round of passes turns x into max (a, min (b, x)). Doing that
 * twice is the same as doing it once, so only the last round matters. */
#define PASSES_THAT_MATTER 2
/* Each of the tiles by itself, with a pass before it, and the passes at the end. */
#define MAX_PLIES (4 * WG_CROSSWORD_RACK_SIZE + PASSES_THAT_MATTER + 1)
#define INFINITE 20000

#define SMALL_MEMO_BITS 18
#define LARGE_MEMO_BITS 21
/* Enough for nearly any search, so that it allocates nothing. */
#define PLAY_ROOM 32768
/* With fewer tiles, all plays are found as quickly as the best one. */
#define MIN_TILES_FOR_SHORTCUT 4
/* A cut nearly always comes among the first moves, so the rest are sorted only after them. */
#define MOVES_BEFORE_SORTING 2
/* A position here, with its moves, takes about as long as so many of Clash's. */
#define COST_OF_POSITION 256

typedef struct
{
  WgSortedRack racks[2]; /* the one on turn first */
  int passes_left;
  guint64 board_key;
  WgLayout *layout;
} Position;

/* In whole points. */
typedef struct
{
  int value;
  gboolean is_proven;
} Result;

struct _WgEndgame
{
  const WgLexicon *lexicon;
  WgBudget *budget;
  WgEndgameMemo memo;
  GArray *plays; /* a stack, with the moves of each position on the way down */
  Position root;
  int passes;
  WgLayout layouts[MAX_PLIES + 1];
};

static int
count_points (const WgEndgame *self, const WgSortedRack *rack)
{
  return wg_sorted_rack_get_points (rack, &self->lexicon->set);
}

static guint64
hash_play (const WgPlay *play)
{
  guint64 pieces = 0, state = (guint64) play->kind << 16 | play->line << 8 | play->first;

  memcpy (&pieces, play->pieces, sizeof play->pieces);
  state = wg_bits_scramble (&state) ^ pieces ^ (guint64) wg_bits_count (play->part) << 56;
  return wg_bits_scramble (&state);
}

static guint64
hash_position (const Position *position)
{
  guint64 state = position->board_key + position->passes_left, rack;

  for (int side = 0; side < 2; side++)
    {
      memcpy (&rack, &position->racks[side], sizeof rack);
      state = wg_bits_scramble (&state) ^ rack;
    }
  return wg_bits_scramble (&state);
}

/* If @play ends the game, sets what the mover gains by it, settlement included. */
static gboolean
ends_game (const WgEndgame *self, const Position *position, const WgPlay *play, int *gain)
{
  if (play->kind == WG_CROSSWORD_MOVE_PASS && position->passes_left == 1)
    *gain = count_points (self, &position->racks[1]) - count_points (self, &position->racks[0]);
  else if (play->part == wg_sorted_rack_get_whole (&position->racks[0]))
    *gain = play->points + 2 * count_points (self, &position->racks[1]);
  else
    return FALSE;
  return TRUE;
}

/* The new position's board is in @layout, which may be the old one's. */
static Position
make_move (const WgEndgame *self, const Position *position, const WgPlay *play, WgLayout *layout)
{
  Position next = { { position->racks[1],
                      wg_sorted_rack_without (&position->racks[0], play->part) },
                    PASSES_THAT_MATTER,
                    position->board_key,
                    layout };

  if (layout != position->layout)
    *layout = *position->layout;
  if (play->kind == WG_CROSSWORD_MOVE_PASS)
    next.passes_left = position->passes_left - 1;
  else
    {
      /* A sum, so that the same plays in another order give the same key. */
      next.board_key += hash_play (play);
      wg_lines_place (&layout->lines, self->lexicon, play);
    }
  return next;
}

static void
get_worth (const WgEndgame *self, const Position *position, WgWorth *worth)
{
  wg_worth_init_for_endgame (worth, self->lexicon, &position->racks[0],
                             count_points (self, &position->racks[1]));
}

static WgPlay
choose_greedily (const WgEndgame *self, const Position *position)
{
  WgWorth worth;
  WgPlay best;

  get_worth (self, position, &worth);
  best = wg_worth_get_pass (&worth);
  wg_find_best_play (self->lexicon, position->layout, &worth, &best);
  return best;
}

/* Begins with @play, and spoils the position's layout. */
static int
play_out (WgEndgame *self, const Position *position, const WgPlay *play)
{
  Position next;
  WgPlay answer;
  int gain = 0;

  if (ends_game (self, position, play, &gain))
    return gain;
  wg_budget_spend (self->budget, COST_OF_POSITION);
  next = make_move (self, position, play, position->layout);
  answer = choose_greedily (self, &next);
  return play->points - play_out (self, &next, &answer);
}

static void
push_moves (WgEndgame *self, const Position *position)
{
  WgWorth worth;
  WgPlay pass;

  get_worth (self, position, &worth);
  wg_generate_plays (self->lexicon, &position->layout->lines, &worth, wg_collect_play, self->plays);
  pass = wg_worth_get_pass (&worth);
  g_array_append_val (self->plays, pass);
}

/* The move to try @nth, of those on the stack from @base up. */
static WgPlay
pick_move (WgEndgame *self, guint base, guint nth)
{
  WgPlay *rest = &g_array_index (self->plays, WgPlay, base + nth), *best = rest, play;
  guint count = self->plays->len - base - nth;

  if (nth == MOVES_BEFORE_SORTING)
    qsort (rest, count, sizeof *rest, wg_compare_plays);
  for (guint i = 1; i < count && nth < MOVES_BEFORE_SORTING; i++)
    if (rest[i].value > best->value)
      best = &rest[i];
  play = *best;
  *best = *rest;
  return play;
}

static Result search (WgEndgame *self, const Position *position, int depth, int alpha, int beta);

/* A move that @is_likely to be the best gets the whole window at once. */
static Result
search_move (WgEndgame *self,
             const Position *position,
             const WgPlay *play,
             int depth,
             int alpha,
             int beta,
             gboolean is_likely)
{
  Result result = { .is_proven = TRUE };

  if (ends_game (self, position, play, &result.value))
    return result;
  for (int ceiling = is_likely ? beta : alpha + 1;; ceiling = beta)
    {
      Position next = make_move (self, position, play, position->layout + 1);

      result = search (self, &next, depth - 1, play->points - ceiling, play->points - alpha);
      result.value = play->points - result.value;
      /* The horizon ignores the window. */
      if (ceiling == beta || result.value <= alpha || result.value >= beta
          || (depth == 1 && !result.is_proven))
        return result;
    }
}

/* Whether the rival's going out holds @play to @alpha or less. */
static gboolean
is_refuted (const WgEndgame *self,
            const Position *position,
            const WgThreats *threats,
            const WgPlay *play,
            int alpha,
            Result *result)
{
  WgSortedRack kept = wg_sorted_rack_without (&position->racks[0], play->part);
  int threat = play->kind == WG_CROSSWORD_MOVE_PLAY && kept.size > 0
                   ? wg_threats_get_standing (threats, &position->layout->lines, play)
                   : -1;

  *result = (Result){ play->points - threat - 2 * count_points (self, &kept), TRUE };
  return threat >= 0 && result->value <= alpha;
}

/* @favourite is the hash of the move to try first, and then of the best. */
static Result
search_moves (WgEndgame *self,
              const Position *position,
              int depth,
              int alpha,
              int beta,
              guint32 *favourite)
{
  Result best = { -INFINITE, TRUE };
  guint base = self->plays->len;
  WgThreats threats;

  threats.count = 0;
  push_moves (self, position);
  for (guint i = base; *favourite != 0 && i < self->plays->len; i++)
    if ((guint32) hash_play (&g_array_index (self->plays, WgPlay, i)) == *favourite)
      g_array_index (self->plays, WgPlay, i).value = INFINITE * WG_POINT;
  wg_layout_refresh (position->layout, self->lexicon);

  for (guint nth = 0; base + nth < self->plays->len && alpha < beta && !self->budget->is_exhausted;
       nth++)
    {
      WgPlay play = pick_move (self, base, nth);
      Result result;

      if (nth == MOVES_BEFORE_SORTING)
        wg_threats_init (&threats, self->lexicon, &position->layout->lines, &position->racks[1]);
      if (!is_refuted (self, position, &threats, &play, alpha, &result))
        result = search_move (self, position, &play, depth, alpha, beta, nth == 0);

      /* One proven move is enough for a cut. Any other result needs them all. */
      best.is_proven = result.is_proven && (best.is_proven || result.value >= beta);
      best.value = MAX (best.value, result.value);
      if (result.value > alpha)
        {
          alpha = result.value;
          *favourite = (guint32) hash_play (&play);
        }
    }
  g_array_set_size (self->plays, base);
  return best;
}

static Result
search (WgEndgame *self, const Position *position, int depth, int alpha, int beta)
{
  WgEndgameNote note = { .key = hash_position (position) };
  const WgEndgameNote *known = wg_endgame_memo_find (&self->memo, note.key);
  Result result = { 0 };
  WgPlay greedy;

  if (known != NULL && known->depth >= depth && (known->is_floor || known->value <= alpha)
      && (known->is_ceiling || known->value >= beta))
    return (Result){ known->value, known->depth == WG_PROVEN };
  if (!wg_budget_spend (self->budget, COST_OF_POSITION))
    return result;
  note.best = known != NULL ? known->best : 0;

  if (depth == 0 || position->racks[0].size >= MIN_TILES_FOR_SHORTCUT)
    {
      greedy = choose_greedily (self, position);
      if (ends_game (self, position, &greedy, &result.value) && result.value >= beta)
        return (Result){ result.value, TRUE };
    }
  if (depth == 0)
    {
      result.value = play_out (self, position, &greedy);
      note.is_floor = note.is_ceiling = TRUE;
    }
  else
    {
      result = search_moves (self, position, depth, alpha, beta, &note.best);
      note.is_floor = result.value > alpha;
      note.is_ceiling = result.value < beta;
    }

  note.value = (gint16) result.value;
  note.depth = result.is_proven ? WG_PROVEN : depth;
  if (!self->budget->is_exhausted)
    wg_endgame_memo_store (&self->memo, note);
  return result;
}

/* Values @plays in their order, moving those among the @count best to the front. Returns how many
 * it got through. The others get values that may be too high. */
static guint
search_root (WgEndgame *self,
             WgPlay *plays,
             guint n_plays,
             guint count,
             int depth,
             gboolean *is_proven)
{
  for (guint nth = 0; nth < n_plays; nth++)
    {
      int alpha = nth < count ? -INFINITE : plays[count - 1].value / WG_POINT;
      WgPlay play = plays[nth];
      Result result = search_move (self, &self->root, &play, depth, alpha, INFINITE, nth < count);
      guint place = nth;

      if (self->budget->is_exhausted)
        return nth;
      *is_proven &= result.is_proven;
      play.value = result.value * WG_POINT;
      for (; place > 0 && plays[place - 1].value < play.value; place--)
        plays[place] = plays[place - 1];
      plays[place] = play;
    }
  return n_plays;
}

GArray *
wg_endgame_rank (WgEndgame *self, guint count, WgPlay *other)
{
  gboolean is_proven = FALSE;
  GArray *ranked;

  push_moves (self, &self->root);
  g_array_sort (self->plays, wg_compare_plays);
  ranked = g_array_copy (self->plays);
  g_array_set_size (self->plays, 0);
  wg_layout_refresh (self->root.layout, self->lexicon);

  for (int depth = 1; !is_proven && !self->budget->is_exhausted; depth++)
    {
      g_autoptr (GArray) trial = g_array_copy (ranked);
      WgPlay other_trial = other != NULL ? *other : (WgPlay){ 0 };

      is_proven = TRUE;
      if (other != NULL)
        search_root (self, &other_trial, 1, 1, depth, &is_proven);
      /* The best of the last depth come first, so a search cut short after them is no worse. */
      if (search_root (self, &g_array_index (trial, WgPlay, 0), trial->len, count, depth,
                       &is_proven)
          < MIN (count, trial->len))
        break;
      memcpy (ranked->data, trial->data, trial->len * sizeof (WgPlay));
      if (other != NULL)
        *other = other_trial;
    }
  return g_array_set_size (ranked, MIN (ranked->len, count));
}

gboolean
wg_endgame_advance (WgEndgame *self, const WgPlay *play, WgCrosswordMove *move)
{
  *move = wg_lines_get_move (&self->root.layout->lines, &self->root.racks[0], play);
  self->passes = play->kind == WG_CROSSWORD_MOVE_PASS ? self->passes + 1 : 0;
  self->root = make_move (self, &self->root, play, self->root.layout);
  self->root.passes_left = MIN (WG_CROSSWORD_PASSES_TO_END - self->passes, PASSES_THAT_MATTER);
  return self->root.passes_left > 0 && self->root.racks[1].size > 0;
}

WgEndgame *
wg_endgame_new (const WgLexicon *lexicon,
                const WgLayout *layout,
                const WgSortedRack racks[2],
                int passes,
                WgBudget *budget)
{
  WgEndgame *self = g_new (WgEndgame, 1);
  gboolean is_limited = budget->deadline != WG_UNLIMITED || budget->positions != WG_UNLIMITED;

  self->lexicon = lexicon;
  self->budget = budget;
  wg_endgame_memo_init (&self->memo, is_limited ? SMALL_MEMO_BITS : LARGE_MEMO_BITS);
  self->plays = g_array_sized_new (FALSE, FALSE, sizeof (WgPlay), PLAY_ROOM);
  self->layouts[0] = *layout;
  self->passes = passes;
  self->root = (Position){ { racks[0], racks[1] },
                           CLAMP (WG_CROSSWORD_PASSES_TO_END - passes, 1, PASSES_THAT_MATTER),
                           0,
                           self->layouts };
  return self;
}

void
wg_endgame_free (WgEndgame *self)
{
  g_free (self->memo.notes);
  g_array_unref (self->plays);
  g_free (self);
}
