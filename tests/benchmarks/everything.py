"""Every benchmark, one after another: each command and function, beside its peer.

Name some to run only those. It exits with 1 if one fails, or says that it missed its target.
"""

import os
import subprocess
import sys
import time

BENCHMARKS = "functions metrics grading build commands desk similar evaluate weight".split()  # noqa: SIM905


def main(names):
    # Users' machines let OpenBLAS choose its kernel, and Python keep its bytecode.
    forced = ("OPENBLAS_CORETYPE", "OPENBLAS_L2_SIZE", "PYTHONDONTWRITEBYTECODE")
    environment = {name: value for name, value in os.environ.items() if name not in forced}
    failed = []
    for name in names or BENCHMARKS:
        print(f"\n## {name}\n", flush=True)
        started, command = time.monotonic(), [sys.executable, "-m", f"{__package__}.{name}"]
        if subprocess.run(command, env=environment).returncode:
            failed.append(name)
        print(f"({(time.monotonic() - started) / 60:.1f} minutes)", flush=True)
    return f"Failed, or missed a target: {', '.join(failed)}" if failed else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
