/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Lets test_recording.py work a speaker. Each line of standard input is one of
 *
 *   play SOUND STEP DELAY-MS
 *   volume PERCENT
 *   muted 0|1
 *   wake
 *
 * and is answered with "done". The argument is the speaker's idle time in milliseconds. */

#include "wg-speaker.h"

#include <stdio.h>
#include <stdlib.h>

static const char *const sound_names[WG_N_SOUNDS] = {
  "tick", "untick", "chime", "big-chime", "swish", "lock", "knock", "bump", "fuse", "fanfare",
};

static int
number (const char *text)
{
  return (int) g_ascii_strtoll (text, NULL, 10);
}

static WgSound
find_sound (const char *name)
{
  for (WgSound sound = 0; sound < WG_N_SOUNDS; sound++)
    if (g_str_equal (name, sound_names[sound]))
      return sound;
  g_error ("There is no sound %s", name);
}

static void
obey (WgSpeaker *speaker, const char *line)
{
  g_auto (GStrv) words = g_strsplit (line, " ", -1);
  guint count = g_strv_length (words);

  if (count == 4 && g_str_equal (words[0], "play"))
    wg_speaker_play (speaker, find_sound (words[1]), number (words[2]), number (words[3]));
  else if (count == 2 && g_str_equal (words[0], "volume"))
    g_object_set (speaker, "volume", number (words[1]) / 100.0, NULL);
  else if (count == 2 && g_str_equal (words[0], "muted"))
    g_object_set (speaker, "muted", number (words[1]), NULL);
  else if (g_str_equal (line, "wake"))
    wg_speaker_wake (speaker);
  else
    g_error ("There is no command %s", line);
}

int
main (int argc, char **argv)
{
  g_autoptr (WgSpeaker) speaker = NULL;
  char line[100];

  g_return_val_if_fail (argc == 2, EXIT_FAILURE);

  speaker = g_object_new (WG_TYPE_SPEAKER, "idle-ms", number (argv[1]), NULL);
  while (fgets (line, sizeof line, stdin) != NULL)
    {
      obey (speaker, g_strstrip (line));
      g_print ("done\n");
    }
  return EXIT_SUCCESS;
}
