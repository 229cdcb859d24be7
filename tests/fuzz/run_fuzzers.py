# SPDX-License-Identifier: GPL-3.0-or-later
"""Runs each fuzzer of a sanitized build from its seeds. A finding is kept beside the fuzzer."""

import os
import re
import subprocess
from pathlib import Path

import pytest
from sizes import FULL, SEED

HERE = Path(__file__).resolve().parent
BUILT = Path(os.environ["WORDGRID_BUILD"]).resolve() / "tests" / "fuzz"
NAMES = sorted(path.stem.removeprefix("fuzz-") for path in HERE.glob("fuzz-*.c"))
SAMPLED = {"gcg", "save", "stores"}
SHORT_RUNS = 300
# Of the processor's time, so that a busy machine does as much.
FULL_SECONDS = int(os.environ.get("WORDGRID_FUZZ_SECONDS", "600"))
ENVIRONMENT = {
    "G_SLICE": "always-malloc",
    "G_DEBUG": "gc-friendly",
    "LC_ALL": "C.UTF-8",
    "UBSAN_OPTIONS": "print_stacktrace=1",
    "ASAN_OPTIONS": "quarantine_size_mb=32:malloc_context_size=8",
    # Some fuzzers save at every step.
    "TMPDIR": "/dev/shm" if os.access("/dev/shm", os.W_OK) else "/tmp",
}


def seconds_used(process):
    fields = Path(f"/proc/{process.pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def wait(process, stop_file):
    while True:
        try:
            return process.wait(timeout=1)
        except subprocess.TimeoutExpired:
            if FULL and seconds_used(process) >= FULL_SECONDS:
                stop_file.write_text("libFuzzer ignores an empty file")


@pytest.mark.parametrize("name", NAMES)
def test_fuzzer_finds_nothing(name, tmp_path):
    corpus = (BUILT if FULL else tmp_path) / "corpus" / name
    corpus.mkdir(parents=True, exist_ok=True)
    seeds = list(HERE.glob(f"seeds/{name}")) + [HERE.parent / "samples"] * (name in SAMPLED)
    log = BUILT / f"{name}.log"
    command = [
        BUILT / f"fuzz-{name}",
        f"-seed={SEED}",
        f"-runs={-1 if FULL else SHORT_RUNS}",
        f"-stop_file={tmp_path / 'stop'}",
        f"-artifact_prefix={BUILT / name}-",
        "-max_len=8192",
        "-timeout=120",
        # Looking after each input is slow with threads. LeakSanitizer still looks at the end.
        "-detect_leaks=0",
    ]
    with log.open("w") as output:
        process = subprocess.Popen(
            [*command, corpus, *seeds], env=os.environ | ENVIRONMENT, stdout=output, stderr=output
        )
        status = wait(process, tmp_path / "stop")

    said = log.read_text(errors="replace")
    assert status == 0, said[-6000:]
    runs, edges = re.findall(r"^#(\d+)\s+DONE\s+cov: (\d+)", said, re.MULTILINE)[-1]
    print(f"{name}: {int(runs):,} inputs reached {int(edges):,} edges")
    assert int(runs) >= SHORT_RUNS
