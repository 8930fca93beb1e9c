"""python -m benchmarks [PART ...]"""

import compileall
import platform
import sys
import tempfile
from pathlib import Path

import referee
from benchmarks import calls, draws, phones, processes, room, sheets

# Processes come first: a child's peak memory is counted from its parent's size.
PARTS = {
    "start": processes.start_up,
    "pace": processes.pace,
    "season": processes.season,
    "page": processes.page,
    "sheet": processes.sheet,
    "growth": processes.growth,
    "doubts": sheets.misreading,
    "phones": phones.tapping,
    "room": room.full_room,
    "draw": draws.drawing,
    "prompt": calls.prompting,
    "talk": calls.talking,
    "judge": calls.judging,
    "claim": calls.claiming,
    "review": calls.reviewing,
    "long": calls.reviewing_long_hands,
}

if unknown := set(sys.argv[1:]) - set(PARTS):
    raise SystemExit(f"No such part: {', '.join(unknown)}. The parts are {', '.join(PARTS)}.")
compileall.compile_dir(Path(referee.__file__).parent, quiet=1)  # as installing does
print(f"Python {platform.python_version()} on {platform.system()} {platform.machine()}")
with tempfile.TemporaryDirectory() as folder:
    for name in sys.argv[1:] or PARTS:
        for line in PARTS[name](Path(folder)):
            print(line, flush=True)
