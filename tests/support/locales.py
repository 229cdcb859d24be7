# SPDX-License-Identifier: GPL-3.0-or-later
"""Locales that the system need not have installed."""

import os
import subprocess


def make_locale(name, tmp_path_factory):
    """The variables that put a program in a locale such as "sv_SE.UTF-8"."""
    folder = tmp_path_factory.getbasetemp() / "locales"
    folder.mkdir(exist_ok=True)
    env = {"LC_ALL": name, "LOCPATH": str(folder), "LANGUAGE": ""}
    if name != "C" and not (folder / name).exists():
        source, charset = name.split(".")
        subprocess.run(["localedef", "-i", source, "-f", charset, folder / name], check=True)
        used = subprocess.check_output(["locale", "charmap"], env=os.environ | env, text=True)
        assert used.strip() == charset
    return env
