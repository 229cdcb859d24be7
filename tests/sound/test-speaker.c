/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The speaker with real GStreamer, whose only audio sink is a pretend sound card. */

#include "wg-speaker.h"

#include <gst/base/gstbasesink.h>

#define PATIENCE (60 * G_TIME_SPAN_SECOND)
#define POLL_INTERVAL (2 * G_TIME_SPAN_MILLISECOND)

#define WAIT_UNTIL(condition)                                                                      \
  for (gint64 deadline = g_get_monotonic_time () + PATIENCE; !(condition);                         \
       g_usleep (POLL_INTERVAL))                                                                   \
  g_assert_cmpint (g_get_monotonic_time (), <, deadline)

typedef struct
{
  _Atomic gboolean is_missing;
  _Atomic gboolean is_hung;
  _Atomic int n_attempts;
  _Atomic int n_open;
  _Atomic int n_buffers;
  _Atomic int n_sounding_buffers;
} Card;

static Card card;

G_DECLARE_FINAL_TYPE (CardSink, card_sink, CARD, SINK, GstBaseSink)

struct _CardSink
{
  GstBaseSink parent_instance;
};

G_DEFINE_FINAL_TYPE (CardSink, card_sink, GST_TYPE_BASE_SINK)

static gboolean
card_sink_start (GstBaseSink *sink)
{
  card.n_attempts++;
  WAIT_UNTIL (!card.is_hung);
  if (card.is_missing)
    return FALSE;
  card.n_open++;
  return TRUE;
}

static gboolean
card_sink_stop (GstBaseSink *sink)
{
  card.n_open--;
  return TRUE;
}

static GstFlowReturn
card_sink_render (GstBaseSink *sink, GstBuffer *buffer)
{
  static const gint16 silence[32] = { 0 };

  card.n_sounding_buffers += gst_buffer_memcmp (buffer, 0, silence, sizeof silence) != 0;
  card.n_buffers++;
  return card.is_missing ? GST_FLOW_ERROR : GST_FLOW_OK;
}

static void
card_sink_class_init (CardSinkClass *klass)
{
  static GstStaticPadTemplate pad =
      GST_STATIC_PAD_TEMPLATE ("sink", GST_PAD_SINK, GST_PAD_ALWAYS, GST_STATIC_CAPS_ANY);

  gst_element_class_add_static_pad_template (GST_ELEMENT_CLASS (klass), &pad);
  gst_element_class_set_static_metadata (GST_ELEMENT_CLASS (klass), "Card", "Sink/Audio",
                                         "Counts what it is given", "WordGrid");
  GST_BASE_SINK_CLASS (klass)->start = card_sink_start;
  GST_BASE_SINK_CLASS (klass)->stop = card_sink_stop;
  GST_BASE_SINK_CLASS (klass)->render = card_sink_render;
}

static void
card_sink_init (CardSink *self)
{
}

static void
install_card (void)
{
  GList *sinks;

  gst_init (NULL, NULL);
  sinks = gst_element_factory_list_get_elements (GST_ELEMENT_FACTORY_TYPE_SINK, GST_RANK_MARGINAL);
  for (GList *sink = sinks; sink != NULL; sink = sink->next)
    gst_plugin_feature_set_rank (sink->data, GST_RANK_NONE);
  gst_plugin_feature_list_free (sinks);
  gst_element_register (NULL, "cardsink", GST_RANK_PRIMARY, card_sink_get_type ());
}

static int
count_threads (const char *prefix)
{
  g_autoptr (GDir) tasks = g_dir_open ("/proc/self/task", 0, NULL);
  const char *task;
  int count = 0;

  while ((task = g_dir_read_name (tasks)) != NULL)
    {
      g_autofree char *path = g_build_filename ("/proc/self/task", task, "comm", NULL);
      g_autofree char *name = NULL;

      count += g_file_get_contents (path, &name, NULL, NULL) && g_str_has_prefix (name, prefix);
    }
  return count;
}

static gboolean
is_at_rest (void)
{
  return card.n_open == 0 && count_threads ("wg-sound") == 0;
}

static void
play_until_heard (WgSpeaker *speaker)
{
  int before = card.n_sounding_buffers;

  WAIT_UNTIL ((wg_speaker_play (speaker, WG_SOUND_TICK, 0, 0), card.n_sounding_buffers > before));
}

typedef struct
{
  WgSpeaker *speaker;
} Fixture;

static void
set_up (Fixture *fixture, gconstpointer data)
{
  card = (Card){ 0 };
  fixture->speaker = g_object_new (WG_TYPE_SPEAKER, "idle-ms", G_MAXINT, NULL);
}

static void
tear_down (Fixture *fixture, gconstpointer data)
{
  if (fixture->speaker != NULL)
    g_assert_finalize_object (fixture->speaker);
  WAIT_UNTIL (is_at_rest ());
}

static void
test_defaults (void)
{
  g_autoptr (WgSpeaker) speaker = wg_speaker_new ();
  double volume = 0;
  gboolean muted = TRUE;
  int idle_ms = 0;

  g_object_get (speaker, "volume", &volume, "muted", &muted, "idle-ms", &idle_ms, NULL);
  g_assert_cmpfloat (volume, ==, 1);
  g_assert_false (muted);
  g_assert_cmpint (idle_ms, ==, 30000);
}

static void
test_new_or_silent_starts_nothing (void)
{
  if (g_test_subprocess ())
    {
      g_autoptr (WgSpeaker) speaker = wg_speaker_new ();

      g_object_set (speaker, "muted", TRUE, NULL);
      wg_speaker_wake (speaker);
      wg_speaker_play (speaker, WG_SOUND_TICK, 0, 0);
      g_object_set (speaker, "volume", 0.0, "muted", FALSE, NULL);
      wg_speaker_wake (speaker);
      wg_speaker_play (speaker, WG_SOUND_TICK, 0, 0);
      g_assert_cmpint (count_threads (""), ==, 1);
      g_assert_false (gst_is_initialized ());
      return;
    }
  g_test_trap_subprocess (NULL, 0, G_TEST_SUBPROCESS_INHERIT_STDERR);
  g_test_trap_assert_passed ();
}

static void
test_waking_is_silent (Fixture *fixture, gconstpointer data)
{
  wg_speaker_wake (fixture->speaker);
  WAIT_UNTIL (card.n_buffers >= 10);
  g_assert_cmpint (card.n_open, ==, 1);
  g_assert_cmpint (card.n_sounding_buffers, ==, 0);
}

static void
test_lets_go_when_idle (Fixture *fixture, gconstpointer data)
{
  g_autoptr (WgSpeaker) speaker = g_object_new (WG_TYPE_SPEAKER, "idle-ms", 50, NULL);

  for (int round = 0; round < 3; round++)
    {
      play_until_heard (speaker);
      WAIT_UNTIL (is_at_rest ());
    }
  g_assert_cmpint (card.n_attempts, >=, 3);
}

static void
test_muting_lets_go (Fixture *fixture, gconstpointer data)
{
  play_until_heard (fixture->speaker);
  g_object_set (fixture->speaker, "muted", TRUE, NULL);
  WAIT_UNTIL (is_at_rest ());
  g_object_set (fixture->speaker, "muted", FALSE, NULL);
  play_until_heard (fixture->speaker);
}

static void
test_device_comes_late (Fixture *fixture, gconstpointer data)
{
  card.is_missing = TRUE;
  wg_speaker_wake (fixture->speaker);
  WAIT_UNTIL (card.n_attempts > 0 && is_at_rest ());
  card.is_missing = FALSE;
  play_until_heard (fixture->speaker);
}

static void
test_device_is_lost (Fixture *fixture, gconstpointer data)
{
  play_until_heard (fixture->speaker);
  card.is_missing = TRUE;
  WAIT_UNTIL (is_at_rest ());
  card.is_missing = FALSE;
  play_until_heard (fixture->speaker);
}

static void
test_hung_device_blocks_nothing (Fixture *fixture, gconstpointer data)
{
  card.is_hung = TRUE;
  wg_speaker_wake (fixture->speaker);
  WAIT_UNTIL (card.n_attempts > 0);
  for (int i = 0; i < 1000; i++)
    {
      g_object_set (fixture->speaker, "muted", i % 2, NULL);
      wg_speaker_play (fixture->speaker, WG_SOUND_CHIME, 0, 0);
    }
  g_assert_finalize_object (g_steal_pointer (&fixture->speaker));
  g_assert_cmpint (count_threads ("wg-sound"), ==, 1);
  g_assert_cmpint (card.n_attempts, ==, 1);
  card.is_hung = FALSE;
}

static void
add_test (const char *path, void (*test) (Fixture *, gconstpointer))
{
  g_test_add (path, Fixture, NULL, set_up, test, tear_down);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  if (!g_test_subprocess ())
    install_card ();

  g_test_add_func ("/speaker/defaults", test_defaults);
  g_test_add_func ("/speaker/new-or-silent-starts-nothing", test_new_or_silent_starts_nothing);
  add_test ("/speaker/waking-is-silent", test_waking_is_silent);
  add_test ("/speaker/lets-go-when-idle", test_lets_go_when_idle);
  add_test ("/speaker/muting-lets-go", test_muting_lets_go);
  add_test ("/speaker/device-comes-late", test_device_comes_late);
  add_test ("/speaker/device-is-lost", test_device_is_lost);
  add_test ("/speaker/hung-device-blocks-nothing", test_hung_device_blocks_nothing);
  return g_test_run ();
}
