/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-page.h"

#include "wg-application.h"
#include "wg-main-menu.h"
#include "wg-widget-util.h"

typedef struct
{
  AdwWindowTitle *heading;
  AdwBin *body;
} WgPagePrivate;

G_DEFINE_TYPE_WITH_PRIVATE (WgPage, wg_page, ADW_TYPE_BIN)

enum
{
  PROP_TITLE = 1,
  PROP_CONTENT,
  N_PROPS
};

void
wg_page_set_title (WgPage *self, const char *title)
{
  WgPagePrivate *priv = wg_page_get_instance_private (self);

  adw_window_title_set_title (priv->heading, title);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, title, -1);
}

static gboolean
wg_page_grab_focus (GtkWidget *widget)
{
  WgPagePrivate *priv = wg_page_get_instance_private (WG_PAGE (widget));

  /* Or else it would move on from where it is. */
  gtk_root_set_focus (gtk_widget_get_root (widget), NULL);
  return gtk_widget_child_focus (GTK_WIDGET (priv->body), GTK_DIR_TAB_FORWARD);
}

static void
wg_page_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  WgPagePrivate *priv = wg_page_get_instance_private (WG_PAGE (object));

  if (id == PROP_TITLE)
    wg_page_set_title (WG_PAGE (object), g_value_get_string (value));
  else
    adw_bin_set_child (priv->body, g_value_get_object (value));
}

static void
wg_page_class_init (WgPageClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;
  GParamSpec *properties[N_PROPS] = {
    [PROP_TITLE] = g_param_spec_string ("title", NULL, NULL, "", flags),
    [PROP_CONTENT] = g_param_spec_object ("content", NULL, NULL, GTK_TYPE_WIDGET, flags),
  };

  object_class->set_property = wg_page_set_property;
  for (guint id = PROP_TITLE; id < N_PROPS; id++)
    g_object_class_install_property (object_class, id, properties[id]);

  widget_class->focus = wg_bin_focus_child;
  widget_class->grab_focus = wg_page_grab_focus;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "win.back", NULL);

  g_type_ensure (WG_TYPE_MAIN_MENU);
  gtk_widget_class_set_template_from_resource (widget_class, WG_RESOURCE_PATH "/wg-page.ui");
  gtk_widget_class_bind_template_child_private (widget_class, WgPage, heading);
  gtk_widget_class_bind_template_child_private (widget_class, WgPage, body);
}

static void
wg_page_init (WgPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
