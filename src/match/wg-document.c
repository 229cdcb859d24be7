/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-document.h"

#include "wg-error.h"
#include "wg-paths.h"

#include <glib/gi18n.h>
#include <libxml/parser.h>
#include <libxml/tree.h>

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

static WgEvent *
read_element (const xmlNode *node)
{
  WgEvent *event = wg_event_new ((const char *) node->name);

  event->line = (int) xmlGetLineNo (node);
  for (const xmlAttr *attribute = node->properties; attribute != NULL; attribute = attribute->next)
    {
      xmlChar *value = xmlNodeListGetString (node->doc, attribute->children, TRUE);

      wg_event_set (event, (const char *) attribute->name,
                    value != NULL ? (const char *) value : "");
      xmlFree (value);
    }
  return event;
}

/* Stopping here means that no entity is ever declared, let alone expanded. */
static void
on_doctype (void *context, const xmlChar *name, const xmlChar *public_id, const xmlChar *system_id)
{
  xmlParserCtxt *parser = context;

  *(gboolean *) parser->_private = TRUE;
  xmlStopParser (parser);
}

static xmlDoc *
parse (GBytes *bytes, GError **error)
{
  g_autoptr (xmlParserCtxt) parser = xmlNewParserCtxt ();
  gsize size = 0;
  const char *text = g_bytes_get_data (bytes, &size);
  gboolean has_doctype = FALSE;
  const xmlError *problem;
  xmlDoc *xml;

  if (size == 0)
    {
      g_set_error_literal (error, WG_ERROR, WG_ERROR_INVALID, _ ("The file is empty."));
      return NULL;
    }

  parser->_private = &has_doctype;
  parser->sax->internalSubset = on_doctype;
  xml = xmlCtxtReadMemory (parser, text, (int) size, NULL, NULL,
                           XML_PARSE_NONET | XML_PARSE_NOERROR | XML_PARSE_NOWARNING
                               | XML_PARSE_BIG_LINES);
  parser->_private = NULL;
  problem = xmlCtxtGetLastError (parser);
  if (has_doctype)
    {
      g_clear_pointer (&xml, xmlFreeDoc);
      g_set_error_literal (
          error, WG_ERROR, WG_ERROR_INVALID,
          _ ("The file has a document type declaration, which WordGrid’s files never do."));
    }
  else if (xml == NULL)
    g_set_error (
        error, WG_ERROR, WG_ERROR_INVALID,
        _ ("The file is damaged, or is not one of WordGrid’s: its XML breaks off at line %d."),
        problem != NULL ? problem->line : 1);
  return xml;
}

gboolean
wg_document_parse (WgDocument *self,
                   GBytes *bytes,
                   const char *root_name,
                   int format,
                   GError **error)
{
  g_autoptr (xmlDoc) xml = NULL;
  const xmlNode *root;
  int version = 0;

  ensure_libxml ();
  xml = parse (bytes, error);
  if (xml == NULL)
    return FALSE;

  root = xmlDocGetRootElement (xml);
  self->root = read_element (root);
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

  self->children = wg_event_array_new ();
  for (const xmlNode *node = root->children; node != NULL; node = node->next)
    if (node->type == XML_ELEMENT_NODE)
      g_ptr_array_add (self->children, read_element (node));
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
