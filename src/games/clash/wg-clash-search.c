/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Principal variation search. A board has hundreds of moves and few good ones, so the moves are
 * ranked by the evaluator, the later ones searched less deeply, and the last not at all. A player
 * who has found only defeat tries every move, so a forced win or loss is always a proof. */

#include "wg-clash-search.h"

#include "wg-clash-endings.h"
#include "wg-clash-memo.h"
#include "wg-clash-ranker.h"

/* Less the plies that it takes, so that a winner hurries and a loser holds out. */
#define WIN 30000
#define MAX_DEPTH 100
#define NO_MOVE (-2)

/* How many moves are searched, and how far short of the best their estimates may fall. Both grow
 * with depth, so that a search that goes on long enough misses nothing. */
#define BASE_WIDTH 4
#define WIDTH_PER_DEPTH 2
#define PRINCIPAL_WIDENING 3
#define BASE_MARGIN (WG_CLASH_LOGIT / 2)
#define MARGIN_PER_DEPTH (WG_CLASH_LOGIT / 4)
#define REDUCTION_DIVISOR 4

typedef struct
{
  WgClashMoves *moves;
  const WgClashStyle *style;
  WgBudget *budget;
  WgClashEndings *endings;
  WgClashRanker *ranker;
  WgClashRanking *rankings[MAX_DEPTH]; /* by ply */
  WgClashMemo memo;
  guint64 played_key;
  gint64 n_guesses; /* a search that adds none is exact */
} Search;

/* One board that is being searched. */
typedef struct
{
  WgClashNode node;
  int ply;
  int depth;
  int alpha;
  int beta;
  int first_move; /* the best of an earlier search, among those that do not end the grid */
  int ending_move;
  int best_move;
  int best;
  int n_searched;
} Frame;

static int search (Search *self, WgClashNode node, int ply, int depth, int alpha, int beta);

static gboolean
is_win (int value)
{
  return value > WG_CLASH_MAX_ESTIMATE;
}

static gboolean
is_loss (int value)
{
  return value < -WG_CLASH_MAX_ESTIMATE;
}

static gboolean
may_pass (const Search *self, int ply)
{
  return ply > 0 || self->style->may_pass;
}

/* What the player on turn gets by ending the grid now. Short of a tie, it is a loss so early that
 * every move that plays on is better. */
static int
value_ending (Search *self, WgClashNode node, int ply, int *move)
{
  WgClashEnding ending = wg_clash_endings_find (self->endings, node, wg_clash_bar_at (ply), move);

  if (node.passes + 1 == WG_CLASH_PASSES_TO_END && may_pass (self, ply))
    {
      int lead = wg_clash_node_get_lead (node, self->moves->grid);

      if (lead > 0 || (lead == 0 && ending == WG_CLASH_ENDING_NONE))
        {
          ending = lead > 0 ? WG_CLASH_ENDING_WIN : WG_CLASH_ENDING_TIE;
          *move = WG_CLASH_PASS;
        }
    }
  if (ending == WG_CLASH_ENDING_TIE)
    return ply % 2 == 0 ? -self->style->contempt : self->style->contempt;
  return ending == WG_CLASH_ENDING_WIN ? WIN - ply : -WIN + ply;
}

static int
search_child (Search *self, const Frame *frame, WgClashNode child)
{
  int ply = frame->ply + 1, depth = frame->depth - 1, alpha = frame->alpha;
  int reduction, value;

  if (frame->n_searched == 0)
    return -search (self, child, ply, depth, -frame->beta, -alpha);

  reduction = (int) (g_bit_storage (frame->n_searched) * g_bit_storage (frame->depth));
  reduction = MIN (reduction / REDUCTION_DIVISOR, depth - 1);
  value = -search (self, child, ply, depth - reduction, -alpha - 1, -alpha);
  if (value > alpha && reduction > 0)
    value = -search (self, child, ply, depth, -alpha - 1, -alpha);
  if (value > alpha && value < frame->beta)
    value = -search (self, child, ply, depth, -frame->beta, -alpha);
  return value;
}

/* The root's first look is always finished, so that there is a sensible move to give. */
static gboolean
is_cut_short (const Search *self, const Frame *frame)
{
  return self->budget->is_exhausted && (frame->ply > 0 || frame->depth > 1);
}

/* Returns whether other moves are still worth trying. @estimate matters only at the last ply. */
static gboolean
try_move (Search *self, Frame *frame, int move, int estimate)
{
  const WgClashMoves *moves = self->moves;
  WgClashNode child = wg_clash_node_after (frame->node, moves, move);
  guint8 no_word = 0;
  guint8 *bar = move == WG_CLASH_PASS ? &no_word : &moves->bars[moves->moves[move].word];
  guint64 key = move == WG_CLASH_PASS ? 0 : wg_clash_get_played_key (moves->moves[move].word);
  guint8 bar_before = *bar;
  gboolean loses_at_once;
  int value, answer;

  *bar = WG_CLASH_BAR_BOTH;
  self->played_key ^= key;
  value = -value_ending (self, child, frame->ply + 1, &answer);
  loses_at_once = is_loss (value);
  if (!loses_at_once)
    value = frame->depth > 1 ? search_child (self, frame, child) : MIN (value, estimate);
  self->played_key ^= key;
  *bar = bar_before;

  if (is_cut_short (self, frame))
    return FALSE;
  /* Late in a grid most moves lose at once. They are cheap, and use up none of the width. */
  frame->n_searched += !loses_at_once;
  self->n_guesses += !loses_at_once && frame->depth == 1;
  if (value > frame->alpha)
    {
      frame->alpha = value;
      frame->best_move = move;
    }
  frame->best = MAX (frame->best, value);
  return frame->best < frame->beta;
}

/* Whether a ranked move is legal, and does not end the grid. */
static gboolean
is_open (const Search *self, const Frame *frame, int move)
{
  const WgClashMoves *moves = self->moves;

  if (move == WG_CLASH_PASS)
    return frame->node.passes + 1 < WG_CLASH_PASSES_TO_END && may_pass (self, frame->ply);
  return !(moves->bars[moves->moves[move].word] & wg_clash_bar_at (frame->ply));
}

static WgClashRanking *
begin_ranking (Search *self, const Frame *frame)
{
  WgClashRanking **ranking = &self->rankings[frame->ply];

  if (*ranking == NULL)
    *ranking = wg_clash_ranking_new (self->ranker);
  wg_clash_ranking_begin (*ranking, frame->node);
  return *ranking;
}

/* Here a move is worth no more than its estimate, so few need a closer look. */
static void
search_last_ply (Search *self, Frame *frame)
{
  WgClashRanking *ranking = begin_ranking (self, frame);
  int move, estimate;

  while (wg_clash_ranking_take (ranking, frame->alpha, &move, &estimate))
    {
      if (estimate <= frame->alpha)
        {
          frame->best = MAX (frame->best, estimate);
          self->n_guesses++;
          return;
        }
      if (is_open (self, frame, move) && !try_move (self, frame, move, estimate))
        return;
    }
}

static gboolean
has_seen_enough (const Frame *frame, int estimate, gboolean is_principal)
{
  int width = BASE_WIDTH + WIDTH_PER_DEPTH * frame->depth;
  int margin = BASE_MARGIN + MARGIN_PER_DEPTH * frame->depth;

  if (is_loss (frame->best))
    return FALSE;
  return frame->n_searched >= (is_principal ? PRINCIPAL_WIDENING * width : width)
         || (frame->ply > 0 && estimate + margin <= frame->alpha);
}

static void
search_in_order (Search *self, Frame *frame)
{
  gboolean is_principal = frame->beta - frame->alpha > 1;
  WgClashRanking *ranking;
  int move, estimate;

  if (frame->first_move != NO_MOVE && !try_move (self, frame, frame->first_move, 0))
    return;
  ranking = begin_ranking (self, frame);
  while (wg_clash_ranking_take (ranking, WIN, &move, &estimate))
    {
      if (move == frame->first_move || !is_open (self, frame, move))
        continue;
      if (has_seen_enough (frame, estimate, is_principal))
        {
          self->n_guesses++;
          return;
        }
      if (!try_move (self, frame, move, estimate))
        return;
    }
}

/* Sets the frame's best value, and the move to try first next time. */
static void
search_frame (Search *self, Frame *frame)
{
  frame->ending_move = frame->best_move = NO_MOVE;
  frame->best = value_ending (self, frame->node, frame->ply, &frame->ending_move);
  frame->alpha = MAX (frame->alpha, frame->best);
  if (frame->best >= frame->beta || is_win (frame->best))
    return;

  if (frame->depth == 1)
    search_last_ply (self, frame);
  else
    search_in_order (self, frame);
  if (frame->best_move != NO_MOVE)
    frame->first_move = frame->best_move;
}

static int
search (Search *self, WgClashNode node, int ply, int depth, int alpha, int beta)
{
  guint64 key = wg_clash_get_board_key (node, wg_clash_bar_at (ply)) ^ self->played_key;
  const WgClashMemoEntry *known = wg_clash_memo_find (&self->memo, key);
  Frame frame = { node, ply, depth, alpha, beta, known != NULL ? known->move : NO_MOVE };
  gint64 n_guesses = self->n_guesses;

  if (known != NULL)
    {
      gboolean is_deep = known->depth >= depth;
      gboolean is_high = known->lower >= beta && (is_deep || is_win (known->lower));
      gboolean is_low = known->upper <= alpha && (is_deep || is_loss (known->upper));

      if (is_high || is_low)
        {
          self->n_guesses += known->depth != WG_CLASH_SOLVED;
          return is_high ? known->lower : known->upper;
        }
    }

  search_frame (self, &frame);
  /* Once the budget has run out this may be wrong, but then no result counts any more. */
  wg_clash_memo_store (&self->memo,
                       &(WgClashMemoEntry){
                           .key = key,
                           .move = frame.first_move,
                           .lower = frame.best > alpha ? frame.best : -WIN,
                           .upper = frame.best < beta ? frame.best : WIN,
                           .depth = self->n_guesses == n_guesses ? WG_CLASH_SOLVED : depth,
                       });
  return frame.best;
}

static WgClashVerdict
deepen (Search *self)
{
  const WgClashMoves *moves = self->moves;
  WgClashVerdict verdict = { 0 };
  int first_move = NO_MOVE;

  /* Stands if every move ends the grid in defeat. */
  while (moves->bars[moves->moves[verdict.move].word] & WG_CLASH_BAR_BOT)
    verdict.move++;

  for (int depth = 1; depth <= MAX_DEPTH; depth++)
    {
      Frame frame = { moves->root, 0, depth, -WIN, WIN + 1, first_move };
      gint64 n_guesses = self->n_guesses;

      search_frame (self, &frame);
      first_move = frame.first_move;
      /* The former best went first, so even an unfinished search can only improve on it. */
      if (frame.best_move != NO_MOVE)
        verdict.move = frame.best_move;
      if (is_cut_short (self, &frame))
        break;
      if (frame.best_move == NO_MOVE && frame.ending_move != NO_MOVE)
        verdict.move = frame.ending_move;
      verdict.value = frame.best;
      verdict.depth = depth;
      if (is_win (frame.best) || is_loss (frame.best) || self->n_guesses == n_guesses)
        break;
    }
  return verdict;
}

WgClashVerdict
wg_clash_search (WgClashMoves *moves, const WgClashStyle *style, WgBudget *budget)
{
  g_autoptr (WgClashEndings) endings = wg_clash_endings_new (moves, budget);
  g_autoptr (WgClashRanker) ranker = NULL;
  WgClashEvaluator evaluator;
  WgClashVerdict verdict;
  Search self;

  wg_clash_evaluator_init (&evaluator, moves, style->weights);
  ranker = wg_clash_ranker_new (moves, &evaluator, budget);
  self = (Search){ moves, style, budget, endings, ranker };
  wg_clash_memo_init (&self.memo, budget->positions);

  verdict = deepen (&self);

  wg_clash_memo_clear (&self.memo);
  for (int ply = 0; ply < MAX_DEPTH; ply++)
    g_clear_pointer (&self.rankings[ply], wg_clash_ranking_free);
  return verdict;
}
