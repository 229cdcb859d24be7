/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-document.h"

#include "wg-error.h"
#include "wg-paths.h"

#include <glib/gi18n.h>
#include <libxml/SAX2.h>
#include <libxml/parser.h>
#include <libxml/tree.h>

#define MAX_DEPTH 16
#define MAX_ATTRIBUTES 100
/* libxml2 takes quadratic time over a tag's attributes before it tells of them. So it is fed in
 * chunks, and not for longer than this without telling. 1,000 house words in Hindi fit. */
#define MAX_TAG_SIZE ((gsize) 200 * 1000)
#define CHUNK_SIZE 8192

/* libxml2 gives each attribute as five strings. */
enum
{
  ATTRIBUTE_NAME = 0,
  ATTRIBUTE_VALUE = 3,
  ATTRIBUTE_END = 4,
  ATTRIBUTE_STRINGS = 5
};

typedef struct
{
  WgDocument *document;
  xmlParserCtxt *parser;
  int depth;
  int n_elements;
  gsize n_untold; /* bytes in the chunks since the last that gave an element */
  GError *error;
} Reader;

G_DEFINE_AUTOPTR_CLEANUP_FUNC (xmlDoc, xmlFreeDoc)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (xmlParserCtxt, xmlFreeParserCtxt)

/* libxml2 must be set up by one thread alone. */
static void
ensure_libxml (void)
{
  static gsize is_ready;

  if (g_once_init_enter (&is_ready))
    {
      xmlInitParser ();
      g_once_init_leave (&is_ready, 1);
    }
}

void
wg_document_init (WgDocument *self, const char *root_name, int format)
{
  self->root = wg_event_new (root_name);
  self->children = wg_event_array_new ();
  wg_event_set_int (self->root, "format", format);
}

void
wg_document_clear (WgDocument *self)
{
  g_clear_pointer (&self->root, wg_event_free);
  g_clear_pointer (&self->children, g_ptr_array_unref);
}

/* Counts an element in, and sets the error if it passes a limit. */
static gboolean
admit (Reader *self, int n_attributes)
{
  if (self->n_elements++ > WG_MAX_DOCUMENT_ELEMENTS)
    g_set_error (&self->error, WG_ERROR, WG_ERROR_TOO_LARGE,
                 _ ("It has more than the limit of %d XML elements."), WG_MAX_DOCUMENT_ELEMENTS);
  else if (++self->depth > MAX_DEPTH)
    g_set_error (&self->error, WG_ERROR, WG_ERROR_TOO_LARGE,
                 _ ("Its XML is nested deeper than the limit of %d levels."), MAX_DEPTH);
  else if (n_attributes > MAX_ATTRIBUTES)
    g_set_error (&self->error, WG_ERROR, WG_ERROR_TOO_LARGE,
                 _ ("An XML element has more than the limit of %d attributes."), MAX_ATTRIBUTES);
  return self->error == NULL;
}

static WgEvent *
read_element (const xmlChar *name, int n_attributes, const xmlChar **attribute)
{
  WgEvent *event = wg_event_new ((const char *) name);

  for (int i = 0; i < n_attributes; i++, attribute += ATTRIBUTE_STRINGS)
    {
      g_autofree char *value = g_strndup ((const char *) attribute[ATTRIBUTE_VALUE],
                                          attribute[ATTRIBUTE_END] - attribute[ATTRIBUTE_VALUE]);

      wg_event_set (event, (const char *) attribute[ATTRIBUTE_NAME], value);
    }
  return event;
}

static void
on_start (void *reader,
          const xmlChar *name,
          const xmlChar *prefix,
          const xmlChar *uri,
          int n_namespaces,
          const xmlChar **namespaces,
          int n_attributes,
          int n_defaulted,
          const xmlChar **attributes)
{
  Reader *self = reader;
  WgEvent *event;

  self->n_untold = 0;
  if (self->error != NULL || !admit (self, n_namespaces + n_attributes) || self->depth > 2)
    return;
  event = read_element (name, n_attributes, attributes);
  event->line = xmlSAX2GetLineNumber (self->parser);
  if (self->depth == 1)
    self->document->root = event;
  else
    g_ptr_array_add (self->document->children, event);
}

static void
on_end (void *reader, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri)
{
  ((Reader *) reader)->depth--;
}

/* Stopping here means that no entity is ever declared, let alone expanded. */
static void
on_doctype (void *reader, const xmlChar *name, const xmlChar *public_id, const xmlChar *system_id)
{
  Reader *self = reader;

  if (self->error == NULL)
    g_set_error_literal (
        &self->error, WG_ERROR, WG_ERROR_INVALID,
        _ ("The file has a document type declaration, which WordGrid’s files never do."));
  xmlStopParser (self->parser);
}

static void
feed (Reader *self, const char *chunk, gsize size, gboolean is_last)
{
  gboolean is_sound;

  self->n_untold += size;
  is_sound = xmlParseChunk (self->parser, chunk, (int) size, is_last) == XML_ERR_OK;
  if (self->error != NULL)
    return;
  if (!is_sound || (is_last && self->document->root == NULL))
    {
      const xmlError *problem = xmlCtxtGetLastError (self->parser);

      g_set_error (
          &self->error, WG_ERROR, WG_ERROR_INVALID,
          _ ("The file is damaged, or is not one of WordGrid’s: its XML breaks off at line %d."),
          problem != NULL ? problem->line : 1);
    }
  else if (self->n_untold > MAX_TAG_SIZE)
    {
      g_autofree char *limit = g_format_size (MAX_TAG_SIZE);

      g_set_error (&self->error, WG_ERROR, WG_ERROR_TOO_LARGE,
                   _ ("An XML element is longer than the limit of %s."), limit);
    }
}

static void
ignore_message (void *context, const char *format, ...)
{
}

/* No tree is built, and the first fault ends the reading. */
static gboolean
parse (WgDocument *document, GBytes *bytes, GError **error)
{
  xmlSAXHandler handlers = { .initialized = XML_SAX2_MAGIC,
                             .internalSubset = on_doctype,
                             .startElementNs = on_start,
                             .endElementNs = on_end };
  g_autoptr (xmlParserCtxt) parser = NULL;
  Reader reader = { document };
  gsize size = 0;
  const char *text = g_bytes_get_data (bytes, &size);

  if (size == 0)
    return wg_invalid (error, _ ("The file is empty."));

  /* Older libxml2 prints a fault of encoding whatever the options. Each thread has its handler. */
  xmlSetGenericErrorFunc (NULL, ignore_message);
  document->children = wg_event_array_new ();
  reader.parser = parser = xmlCreatePushParserCtxt (&handlers, &reader, NULL, 0, NULL);
  /* Without NOENT, an "&amp;" would be given as "&#38;". */
  xmlCtxtUseOptions (parser,
                     XML_PARSE_NONET | XML_PARSE_NOERROR | XML_PARSE_NOWARNING | XML_PARSE_NOENT);
  for (gsize done = 0; done < size && reader.error == NULL; done += CHUNK_SIZE)
    feed (&reader, text + done, MIN (size - done, CHUNK_SIZE), size - done <= CHUNK_SIZE);
  if (reader.error != NULL)
    g_propagate_error (error, reader.error);
  return reader.error == NULL;
}

gboolean
wg_document_parse (WgDocument *self,
                   GBytes *bytes,
                   const char *root_name,
                   int format,
                   GError **error)
{
  int version = 0;

  ensure_libxml ();
  if (!parse (self, bytes, error))
    return FALSE;
  if (!wg_event_is (self->root, root_name)
      || !wg_event_get_int (self->root, "format", 1, G_MAXINT, &version, NULL))
    return wg_invalid (error, _ ("The file is not a saved game."));
  if (version > format)
    {
      g_set_error (
          error, WG_ERROR, WG_ERROR_NEWER_FORMAT,
          _ ("It was saved by a newer WordGrid, in format %d. Update WordGrid to open it."),
          version);
      return FALSE;
    }
  return TRUE;
}

gboolean
wg_document_read (WgDocument *self,
                  const char *path,
                  const char *root_name,
                  int format,
                  GError **error)
{
  g_autoptr (GBytes) bytes = wg_paths_read (path, WG_MAX_DOCUMENT_SIZE, error);

  return bytes != NULL && wg_document_parse (self, bytes, root_name, format, error);
}

static xmlNode *
write_element (xmlDoc *xml, const WgEvent *event)
{
  xmlNode *node = xmlNewDocNode (xml, NULL, (const xmlChar *) event->verb, NULL);

  for (guint i = 0; i < event->names->len; i++)
    xmlNewProp (node, event->names->pdata[i], event->values->pdata[i]);
  return node;
}

GBytes *
wg_document_to_xml (const WgDocument *self, const GPtrArray *more)
{
  g_autoptr (xmlDoc) xml = NULL;
  xmlChar *text = NULL;
  xmlNode *root;
  GBytes *bytes;
  int size = 0;

  ensure_libxml ();
  xml = xmlNewDoc ((const xmlChar *) "1.0");
  root = write_element (xml, self->root);
  xmlDocSetRootElement (xml, root);
  for (guint i = 0; i < self->children->len; i++)
    xmlAddChild (root, write_element (xml, self->children->pdata[i]));
  for (guint i = 0; more != NULL && i < more->len; i++)
    xmlAddChild (root, write_element (xml, more->pdata[i]));

  xmlDocDumpFormatMemoryEnc (xml, &text, &size, "UTF-8", TRUE);
  bytes = g_bytes_new (text, size);
  xmlFree (text);
  return bytes;
}
