"""The benchmarks: make bench"""

import compileall
from pathlib import Path

# pip compiles what it installs. A checkout may have no bytecode, which would slow each start-up.
compileall.compile_dir(Path(__file__).parents[1] / "html_summary", quiet=1)
