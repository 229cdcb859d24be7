/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-sound-pipeline.h"

#include <gst/app/gstappsrc.h>

/* Together these set the delay; the sinks' own 200 ms would trail the key. */
#define DEVICE_BUFFER_TIME (40 * G_TIME_SPAN_MILLISECOND)
#define DEVICE_PERIOD_TIME (10 * G_TIME_SPAN_MILLISECOND)

#define BLOCK_DURATION (GST_SECOND * WG_MIXER_BLOCK / WG_SAMPLE_RATE)

#define DESCRIPTION                                                                                \
  "appsrc name=source format=time ! audio/x-raw,format=%s,rate=%d,channels=1,layout=interleaved "  \
  "! audioconvert ! audioresample ! autoaudiosink name=sink"

struct _WgSoundPipeline
{
  GstElement *pipeline;
  WgMixer *mixer;
  guint64 n_blocks;
  WgSoundFailedFunc on_failed;
  gpointer user_data;
};

/* One unbroken stream, silence included: sounds pushed one by one as live buffers get lost. */
static void
push_block (GstAppSrc *source, guint wanted, gpointer user_data)
{
  WgSoundPipeline *self = user_data;
  gint16 block[WG_MIXER_BLOCK];
  GstBuffer *buffer;

  wg_mixer_render (self->mixer, block, g_get_monotonic_time ());
  buffer = gst_buffer_new_memdup (block, sizeof block);
  GST_BUFFER_PTS (buffer) = self->n_blocks++ * BLOCK_DURATION;
  GST_BUFFER_DURATION (buffer) = BLOCK_DURATION;
  gst_app_src_push_buffer (source, buffer);
}

static void
shorten_device_buffer (GstBin *pipeline, GstBin *parent, GstElement *element, gpointer user_data)
{
  GObjectClass *class = G_OBJECT_GET_CLASS (element);

  if (g_object_class_find_property (class, "buffer-time") != NULL
      && g_object_class_find_property (class, "latency-time") != NULL)
    g_object_set (element, "buffer-time", DEVICE_BUFFER_TIME, "latency-time", DEVICE_PERIOD_TIME,
                  NULL);
}

static GstBusSyncReply
watch_for_failure (GstBus *bus, GstMessage *message, gpointer user_data)
{
  WgSoundPipeline *self = user_data;
  /* autoaudiosink only warns when it finds no device, and would play to nobody for good. */
  gboolean has_no_device = GST_MESSAGE_TYPE (message) == GST_MESSAGE_WARNING
                           && g_str_equal (GST_MESSAGE_SRC_NAME (message), "sink");

  if (has_no_device || GST_MESSAGE_TYPE (message) == GST_MESSAGE_ERROR)
    {
      g_debug ("No sound: %s reports a failure", GST_MESSAGE_SRC_NAME (message));
      self->on_failed (self->user_data);
    }
  gst_message_unref (message);
  return GST_BUS_DROP;
}

WgSoundPipeline *
wg_sound_pipeline_new (WgMixer *mixer, WgSoundFailedFunc on_failed, gpointer user_data)
{
  g_autofree char *description = g_strdup_printf (
      DESCRIPTION, G_BYTE_ORDER == G_LITTLE_ENDIAN ? "S16LE" : "S16BE", WG_SAMPLE_RATE);
  GstAppSrcCallbacks callbacks = { .need_data = push_block };
  g_autoptr (GstElement) source = NULL;
  g_autoptr (GstBus) bus = NULL;
  g_autoptr (GError) error = NULL;
  GstElement *pipeline = NULL;
  WgSoundPipeline *self;

  if (gst_init_check (NULL, NULL, &error))
    pipeline = gst_parse_launch_full (description, NULL, GST_PARSE_FLAG_FATAL_ERRORS, &error);
  if (pipeline == NULL)
    {
      g_debug ("No sound: %s", error->message);
      return NULL;
    }

  self = g_new (WgSoundPipeline, 1);
  *self = (WgSoundPipeline){
    .pipeline = gst_object_ref_sink (pipeline),
    .mixer = mixer,
    .on_failed = on_failed,
    .user_data = user_data,
  };
  source = gst_bin_get_by_name (GST_BIN (pipeline), "source");
  gst_app_src_set_callbacks (GST_APP_SRC (source), &callbacks, self, NULL);
  bus = gst_element_get_bus (pipeline);
  gst_bus_set_sync_handler (bus, watch_for_failure, self, NULL);
  g_signal_connect (pipeline, "deep-element-added", G_CALLBACK (shorten_device_buffer), NULL);
  return self;
}

void
wg_sound_pipeline_open (WgSoundPipeline *self)
{
  if (gst_element_set_state (self->pipeline, GST_STATE_PLAYING) == GST_STATE_CHANGE_FAILURE)
    self->on_failed (self->user_data);
}

void
wg_sound_pipeline_free (WgSoundPipeline *self)
{
  gst_element_set_state (self->pipeline, GST_STATE_NULL);
  gst_object_unref (self->pipeline);
  g_free (self);
}
