# SPDX-License-Identifier: GPL-3.0-or-later
"""Turns packaged dictionaries into the files that src/core/wg-definition.c reads."""
