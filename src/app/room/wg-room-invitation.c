/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-room-invitation.h"

#include "wg-application.h"
#include "wg-qr-view.h"
#include "wg-widget-util.h"

#include <glib/gi18n.h>
#include <string.h>

/* In ems. */
#define QR_SIDE 19
#define MIN_TEXT_WIDTH 17
#define GAP 1.4F

#define SCHEME "http://"

struct _WgRoomInvitation
{
  GtkWidget parent_instance;

  WgQrView *qr;
  GtkWidget *text;
  GtkLabel *heading;
  GtkLabel *address;
  GtkLabel *code;
  GtkLabel *guests;
};

G_DEFINE_FINAL_TYPE (WgRoomInvitation, wg_room_invitation, GTK_TYPE_WIDGET)

/* As little as a browser needs. */
static char *
dup_short_address (void)
{
  const char *url = wg_server_get_url (wg_host_get_server (wg_application_get_default_host ()));

  url += g_str_has_prefix (url, SCHEME) ? strlen (SCHEME) : 0;
  return g_strndup (url, strcspn (url, "/"));
}

char *
wg_room_invitation_dup_sentence (void)
{
  WgRoom *room = wg_host_get_room (wg_application_get_default_host ());
  g_autofree char *address = room != NULL ? dup_short_address () : NULL;
  g_autoptr (GString) spelled = g_string_new (NULL);

  if (room == NULL)
    return NULL;
  for (const char *p = wg_room_get_code (room); *p != '\0'; p++)
    g_string_append_printf (spelled, "%s%c", spelled->len > 0 ? " " : "", *p);
  /* Translators: a web address, and a code of letters and digits. */
  return g_strdup_printf (_ ("To join, open %s and enter the code %s."), address, spelled->str);
}

char *
wg_room_invitation_dup_line (void)
{
  WgRoom *room = wg_host_get_room (wg_application_get_default_host ());
  g_autofree char *address = room != NULL ? dup_short_address () : NULL;

  if (room == NULL || wg_room_is_locked (room))
    return NULL;
  /* Translators: a web address, and a code of letters and digits. */
  return g_strdup_printf (_ ("Join at %s with code %s"), address, wg_room_get_code (room));
}

static char *
list_guests (WgRoom *room)
{
  g_autoptr (GString) names = g_string_new (NULL);
  const WgDevice *device;

  for (guint i = 0; (device = wg_room_get_device (room, i)) != NULL; i++)
    if (device->is_connected)
      {
        g_autofree char *title = wg_device_dup_title (device);

        g_string_append_printf (names, "%s%s", names->len > 0 ? ", " : "", title);
      }
  if (names->len == 0)
    return g_strdup (_ ("Nobody has joined yet"));
  /* Translators: %s is a list of names. */
  return g_strdup_printf (_ ("Here: %s"), names->str);
}

static void
update (WgRoomInvitation *self)
{
  WgRoom *room = wg_host_get_room (wg_application_get_default_host ());
  g_autofree char *address = room != NULL ? dup_short_address () : NULL;
  g_autofree char *guests = room != NULL ? list_guests (room) : NULL;

  gtk_widget_set_visible (GTK_WIDGET (self), room != NULL);
  if (room == NULL)
    return;
  wg_qr_view_set_text (self->qr, wg_room_get_url (room));
  gtk_widget_set_opacity (GTK_WIDGET (self->qr), wg_room_is_locked (room) ? 0.2 : 1);
  gtk_label_set_text (self->heading,
                      wg_room_is_locked (room) ? _ ("The Room Is Locked") : _ ("Scan to Join"));
  gtk_label_set_text (self->address, address);
  gtk_label_set_text (self->code, wg_room_get_code (room));
  gtk_label_set_text (self->guests, guests);
}

void
wg_room_invitation_append (WgRoomInvitation *self, GtkWidget *widget)
{
  gtk_box_append (GTK_BOX (self->text), widget);
}

/* The text goes beside the code where there is room, else under it. Returns the height. */
static int
lay_out (WgRoomInvitation *self, int width, gboolean allocates)
{
  float em = wg_widget_get_em (GTK_WIDGET (self));
  int side = MIN ((int) (QR_SIDE * em), width), gap = (int) (GAP * em), wanted = 0;
  gboolean is_beside = width - side - gap >= MIN_TEXT_WIDTH * em;
  int text_width = width, text_height, height, left;

  gtk_widget_measure (self->text, GTK_ORIENTATION_HORIZONTAL, -1, NULL, &wanted, NULL, NULL);
  if (is_beside)
    text_width = MIN (width - side - gap, wanted);
  text_height = wg_widget_get_natural_height (self->text, text_width);
  height = is_beside ? MAX (side, text_height) : side + gap / 2 + text_height;
  left = (width - side - (is_beside ? gap + text_width : 0)) / 2;

  if (allocates)
    {
      wg_widget_place (GTK_WIDGET (self->qr), left, is_beside ? (height - side) / 2 : 0, side,
                       side);
      wg_widget_place (self->text, is_beside ? left + side + gap : 0,
                       (height - text_height) / (is_beside ? 2 : 1), text_width, text_height);
    }
  return height;
}

static void
wg_room_invitation_measure (GtkWidget *widget,
                            GtkOrientation orientation,
                            int for_size,
                            int *minimum,
                            int *natural,
                            int *minimum_baseline,
                            int *natural_baseline)
{
  WgRoomInvitation *self = WG_ROOM_INVITATION (widget);
  float em = wg_widget_get_em (widget);
  int widest = 0;

  gtk_widget_measure (self->text, GTK_ORIENTATION_HORIZONTAL, -1, minimum, &widest, NULL, NULL);
  *natural = (int) ((QR_SIDE + GAP) * em + MAX (widest, MIN_TEXT_WIDTH * em)) + 1;
  if (orientation == GTK_ORIENTATION_VERTICAL)
    *minimum = *natural = lay_out (self, for_size >= 0 ? for_size : *natural, FALSE);
}

static GtkSizeRequestMode
wg_room_invitation_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
wg_room_invitation_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  lay_out (WG_ROOM_INVITATION (widget), width, TRUE);
}

static void
wg_room_invitation_dispose (GObject *object)
{
  g_signal_handlers_disconnect_by_data (wg_application_get_default_host (), object);
  wg_widget_remove_children (GTK_WIDGET (object));
  G_OBJECT_CLASS (wg_room_invitation_parent_class)->dispose (object);
}

static void
wg_room_invitation_class_init (WgRoomInvitationClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = wg_room_invitation_dispose;
  widget_class->get_request_mode = wg_room_invitation_get_request_mode;
  widget_class->measure = wg_room_invitation_measure;
  widget_class->size_allocate = wg_room_invitation_size_allocate;

  g_type_ensure (WG_TYPE_QR_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               WG_RESOURCE_PATH "/room/invitation.ui");
  gtk_widget_class_bind_template_child (widget_class, WgRoomInvitation, qr);
  gtk_widget_class_bind_template_child (widget_class, WgRoomInvitation, text);
  gtk_widget_class_bind_template_child (widget_class, WgRoomInvitation, heading);
  gtk_widget_class_bind_template_child (widget_class, WgRoomInvitation, address);
  gtk_widget_class_bind_template_child (widget_class, WgRoomInvitation, code);
  gtk_widget_class_bind_template_child (widget_class, WgRoomInvitation, guests);
  gtk_widget_class_set_css_name (widget_class, "invitation");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
wg_room_invitation_init (WgRoomInvitation *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect_swapped (wg_application_get_default_host (), "changed", G_CALLBACK (update),
                            self);
  update (self);
}
