/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-pages.h"

#include <sys/mman.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

#define HUGE_PAGE_SIZE ((gsize) 2 << 20)

void
wg_pages_init (WgPages *self, gsize size)
{
  /* Room to start on a huge page. What is never touched costs nothing. */
  self->size = size + HUGE_PAGE_SIZE;
  self->mapping =
      mmap (NULL, self->size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (self->mapping == MAP_FAILED)
    g_error ("Cannot allocate %" G_GSIZE_FORMAT " bytes", size);
  self->data = (char *) self->mapping + -(gsize) self->mapping % HUGE_PAGE_SIZE;
#ifdef MADV_HUGEPAGE
  madvise (self->data, size, MADV_HUGEPAGE);
#endif
}

void
wg_pages_clear (WgPages *self)
{
  munmap (self->mapping, self->size);
}

void
wg_pages_release_spare (void)
{
#ifdef __GLIBC__
  malloc_trim (0);
#endif
}
