"""Prints the interpreter's real path, its version and the folders that it needs.

Python 2 must be able to parse this, and be told that it is too old.
"""

import os
import site
import sys
import sysconfig

if sys.hexversion < 0x03090000:
    sys.exit("it is Python " + sys.version.split()[0])

print(os.path.realpath(sys.executable))
print("Python " + sys.version.split()[0])
# Never a prefix itself: a virtual environment may be the root of a project.
for own in (
    sysconfig.get_path("stdlib"),
    os.path.join(sys.base_prefix, "lib"),
    os.path.join(sys.base_exec_prefix, sys.platlibdir),
    os.path.join(sys.prefix, "pyvenv.cfg"),
):
    print("own " + own)
personal = [site.getusersitepackages()] if site.ENABLE_USER_SITE else []
for folder in personal + site.getsitepackages():
    if folder.endswith("-packages"):
        print("packages " + folder)
