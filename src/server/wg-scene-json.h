/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-cue.h"
#include "wg-scene.h"

/* These add the fields "scene" and "cues" of docs/protocol.md to an open object. */
void wg_scene_add_to_json (const WgScene *scene, GString *json);
void wg_cues_add_to_json (const GArray *cues, GString *json);
/* @key is NULL inside an array. */
void wg_definition_add_to_json (const WgDefinition *definition,
                                int n_senses,
                                const char *key,
                                GString *json);
