"""Every shared library of one installed package opens: `open_libraries.py PACKAGE`."""

import ctypes
import json
import os
import sys
from pathlib import Path

prefix = Path(sys.prefix)
records = [json.loads(path.read_text()) for path in prefix.glob(f"conda-meta/{sys.argv[1]}-[0-9]*.json")]
libraries = [prefix / name for record in records for name in record["files"] if name.endswith((".so", ".dylib"))]
assert libraries, f"{sys.argv[1]} holds no library"

offenders = []
for library in libraries:
    # In a child each: two of them may register the same XLA types.
    if (child := os.fork()) == 0:
        try:
            ctypes.CDLL(str(library))
        except OSError as failure:
            print(failure, flush=True)
            os._exit(1)
        os._exit(0)
    if os.waitpid(child, 0)[1]:
        offenders.append(str(library))
assert not offenders, "cannot open:\n" + "\n".join(offenders)
print(f"opened {len(libraries)} libraries")
