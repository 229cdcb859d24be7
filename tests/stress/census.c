/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Preloaded into a program to count its living objects, which GLib does only in its debug builds.
 * At SIGUSR1 it writes the file $WORDGRID_CENSUS: a line of "heap BYTES", and one of "TYPE COUNT"
 * for each type. */

#include <glib-object.h>
#include <glib-unix.h>
#include <malloc.h>

static GMutex mutex;
static GHashTable *living; /* each object's type name */
static GObjectClass original;

static void
on_constructed (GObject *object)
{
  g_mutex_lock (&mutex);
  g_hash_table_insert (living, object, (gpointer) G_OBJECT_TYPE_NAME (object));
  g_mutex_unlock (&mutex);
  original.constructed (object);
}

static void
on_finalize (GObject *object)
{
  g_mutex_lock (&mutex);
  g_hash_table_remove (living, object);
  g_mutex_unlock (&mutex);
  original.finalize (object);
}

static void
tally (gpointer object, gpointer type, gpointer counts)
{
  int count = GPOINTER_TO_INT (g_hash_table_lookup (counts, type));

  g_hash_table_insert (counts, type, GINT_TO_POINTER (count + 1));
}

static void
print_count (gpointer type, gpointer count, gpointer text)
{
  g_string_append_printf (text, "%s %d\n", (const char *) type, GPOINTER_TO_INT (count));
}

static gboolean
report (gpointer user_data)
{
  struct mallinfo2 heap = mallinfo2 ();
  g_autoptr (GHashTable) counts = g_hash_table_new (NULL, NULL);
  g_autoptr (GString) text = g_string_new (NULL);

  g_mutex_lock (&mutex);
  g_hash_table_foreach (living, tally, counts);
  g_mutex_unlock (&mutex);
  g_string_printf (text, "heap %zu\n", heap.uordblks + heap.hblkhd);
  g_hash_table_foreach (counts, print_count, text);
  g_file_set_contents (g_getenv ("WORDGRID_CENSUS"), text->str, -1, NULL);
  return G_SOURCE_CONTINUE;
}

/* Every class is made later, and inherits these or chains up to them. */
__attribute__ ((constructor)) static void
begin (void)
{
  GObjectClass *root = g_type_class_ref (G_TYPE_OBJECT);

  living = g_hash_table_new (NULL, NULL);
  original = *root;
  root->constructed = on_constructed;
  root->finalize = on_finalize;
  g_unix_signal_add_full (G_PRIORITY_LOW, SIGUSR1, report, NULL, NULL);
}
