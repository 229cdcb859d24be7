# SPDX-License-Identifier: GPL-3.0-or-later
"""A trial runs small in build-aux/check, and at full size under build-aux/stress."""

import os

FULL = os.environ.get("WORDGRID_STRESS") == "full"
SEED = int(os.environ.get("WORDGRID_SEED", "1"))


def size(short, full):
    return full if FULL else short
