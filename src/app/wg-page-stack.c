/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-page-stack.h"

#include "wg-compat.h"
#include "wg-widget-util.h"

#define SLIDE_MS 200

struct _WgPageStack
{
  AdwBin parent_instance;

  GtkStack *stack; /* also holds the pages that are sliding out */
  GPtrArray *pages;
  guint tidy_source;
  guint focus_source;
};

G_DEFINE_FINAL_TYPE (WgPageStack, wg_page_stack, ADW_TYPE_BIN)

static guint top_changed_signal;

GtkWidget *
wg_page_stack_get_top (WgPageStack *self)
{
  return self->pages->len > 0 ? self->pages->pdata[self->pages->len - 1] : NULL;
}

gboolean
wg_page_stack_is_settled (WgPageStack *self)
{
  GtkWidget *top = wg_page_stack_get_top (self);

  return top == NULL || !gtk_widget_get_mapped (top)
         || (gtk_widget_get_width (top) > 0 && !gtk_stack_get_transition_running (self->stack));
}

GtkWidget *
wg_page_stack_find (WgPageStack *self, GType type)
{
  for (guint i = 0; i < self->pages->len; i++)
    if (G_TYPE_CHECK_INSTANCE_TYPE (self->pages->pdata[i], type))
      return self->pages->pdata[i];
  return NULL;
}

/* GtkStack would leave the covered pages in the accessibility tree. */
static gboolean
tidy (gpointer user_data)
{
  WgPageStack *self = user_data;
  GtkWidget *child = gtk_widget_get_first_child (GTK_WIDGET (self->stack));

  self->tidy_source = 0;
  while (child != NULL && !gtk_stack_get_transition_running (self->stack))
    {
      GtkWidget *next = gtk_widget_get_next_sibling (child);

      if (!g_ptr_array_find (self->pages, child, NULL))
        gtk_stack_remove (self->stack, child);
      else
        gtk_widget_set_visible (child, child == wg_page_stack_get_top (self));
      child = next;
    }
  return G_SOURCE_REMOVE;
}

/* Not at once, because a page is usually left from one of its own handlers. */
static void
tidy_soon (WgPageStack *self)
{
  if (self->tidy_source == 0)
    self->tidy_source = g_idle_add (tidy, self);
}

static void
show_top (WgPageStack *self, GtkStackTransitionType slide)
{
  GtkWidget *page = wg_page_stack_get_top (self);
  gboolean is_return = slide == GTK_STACK_TRANSITION_TYPE_UNDER_RIGHT;
  GtkWidget *focus;

  if (wg_compat_reduce_motion (GTK_WIDGET (self)))
    slide = GTK_STACK_TRANSITION_TYPE_NONE;
  if (page != gtk_stack_get_visible_child (self->stack))
    wg_widget_close_popovers (GTK_WIDGET (self->stack));
  gtk_widget_set_visible (page, TRUE);
  gtk_stack_set_transition_type (self->stack, slide);
  gtk_stack_set_visible_child (self->stack, page);
  tidy_soon (self);
  g_signal_emit (self, top_changed_signal, 0);

  /* On the way back, GtkStack returns the focus to where it was. */
  focus = gtk_root_get_focus (gtk_widget_get_root (page));
  if (is_return && focus != NULL && gtk_widget_is_ancestor (focus, page))
    return;
  if (!gtk_widget_grab_focus (page))
    gtk_widget_child_focus (page, GTK_DIR_TAB_FORWARD);
}

static void
cut_above (WgPageStack *self, GtkWidget *page)
{
  guint index = 0;

  g_ptr_array_set_size (self->pages,
                        g_ptr_array_find (self->pages, page, &index) ? (int) index + 1 : 0);
}

void
wg_page_stack_replace (WgPageStack *self, GtkWidget *base, GtkWidget *page)
{
  cut_above (self, base);
  g_ptr_array_add (self->pages, page);
  gtk_stack_add_child (self->stack, page);
  wg_compat_unname_pages (self->stack);
  show_top (self,
            base != NULL ? GTK_STACK_TRANSITION_TYPE_OVER_LEFT : GTK_STACK_TRANSITION_TYPE_NONE);
}

void
wg_page_stack_push (WgPageStack *self, GtkWidget *page)
{
  wg_page_stack_replace (self, wg_page_stack_get_top (self), page);
}

void
wg_page_stack_pop_to (WgPageStack *self, GtkWidget *page)
{
  g_return_if_fail (g_ptr_array_find (self->pages, page, NULL));

  cut_above (self, page);
  show_top (self, GTK_STACK_TRANSITION_TYPE_UNDER_RIGHT);
}

void
wg_page_stack_pop (WgPageStack *self)
{
  if (self->pages->len > 1)
    wg_page_stack_pop_to (self, self->pages->pdata[self->pages->len - 2]);
}

static gboolean
repeat_focus (gpointer user_data)
{
  WG_PAGE_STACK (user_data)->focus_source = 0;
  wg_compat_repeat_focus (user_data);
  return G_SOURCE_REMOVE;
}

static void
wg_page_stack_map (GtkWidget *widget)
{
  WgPageStack *self = WG_PAGE_STACK (widget);

  GTK_WIDGET_CLASS (wg_page_stack_parent_class)->map (widget);
  g_clear_handle_id (&self->focus_source, g_source_remove);
  self->focus_source = g_timeout_add (WG_COMPAT_FOCUS_DELAY, repeat_focus, self);
}

static void
wg_page_stack_dispose (GObject *object)
{
  WgPageStack *self = WG_PAGE_STACK (object);

  G_OBJECT_CLASS (wg_page_stack_parent_class)->dispose (object);
  g_clear_handle_id (&self->tidy_source, g_source_remove);
  g_clear_handle_id (&self->focus_source, g_source_remove);
  g_clear_pointer (&self->pages, g_ptr_array_unref);
}

static void
wg_page_stack_class_init (WgPageStackClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = wg_page_stack_dispose;
  GTK_WIDGET_CLASS (klass)->map = wg_page_stack_map;
  top_changed_signal = g_signal_new ("top-changed", WG_TYPE_PAGE_STACK, G_SIGNAL_RUN_LAST, 0, NULL,
                                     NULL, NULL, G_TYPE_NONE, 0);
}

static void
wg_page_stack_init (WgPageStack *self)
{
  self->pages = g_ptr_array_new ();
  self->stack = g_object_new (GTK_TYPE_STACK, "hhomogeneous", FALSE, "vhomogeneous", FALSE,
                              "transition-duration", SLIDE_MS, NULL);
  g_signal_connect_object (self->stack, "notify::transition-running", G_CALLBACK (tidy_soon), self,
                           G_CONNECT_SWAPPED);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->stack));
}
