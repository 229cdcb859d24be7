/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* Whether @text is one JSON object by RFC 8259, with no "\u0000" and no half of a surrogate pair.
 * JSON-GLib 1.6 must be given nothing else: it aborts on such a half, turns octal escapes into any
 * byte, and leaks memory on a second value and on some faults. Nesting is bounded by the length. */
gboolean wg_json_is_sound_object (const char *text);
