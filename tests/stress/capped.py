# SPDX-License-Identifier: GPL-3.0-or-later
"""capped.py FILE COMMAND...: runs it in 400 MB, and writes its status, seconds and MB to FILE.

A child's peak memory starts from its parent's, so the parent must be as small as this one.
"""

import os
import resource
import sys

BYTES = 400_000_000
SECONDS = 120

if __name__ == "__main__":
    child = os.fork()
    if child == 0:
        resource.setrlimit(resource.RLIMIT_AS, (BYTES, BYTES))
        resource.setrlimit(resource.RLIMIT_CPU, (SECONDS, SECONDS))
        os.execv(sys.argv[2], sys.argv[2:])
    _, status, usage = os.wait4(child, 0)
    seconds, megabytes = usage.ru_utime + usage.ru_stime, usage.ru_maxrss * 1024 / 1e6
    with open(sys.argv[1], "w") as file:
        print(os.waitstatus_to_exitcode(status), seconds, megabytes, file=file)
