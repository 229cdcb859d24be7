# SPDX-License-Identifier: GPL-3.0-or-later
"""Builds WordGrid's word lists from Debian's dictionary packages."""
