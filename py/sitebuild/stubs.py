"""Stand-ins for the modules that slow Pyodide's start and do nothing for Wordtrail.

Each keeps only what start-up asks of it. Check them when Pyodide is upgraded.
"""

_KEPT = {
    # These set up an event loop, which is a third of all that Pyodide imports. We await nothing.
    "asyncio/__init__.py": "",
    "pyodide/__init__.py": """
# Pyodide takes no snapshot unless Python holds these, as its event loop and its loader would.
from pyodide_js._api import scheduleCallback
from pyodide_js import loadedPackages
""",
    # We load no packages, and so need no archives, temporary files or threads.
    "pyodide/_package_loader.py": """
class _Folder:
    def __str__(self): return "/lib"
SITE_PACKAGES = DSO_DIR = _Folder()
def init_loaded_packages(): pass
""",
    # Nobody reads the help of Pyodide's types, and their signatures are slow to work out.
    "_pyodide/docstring.py": """
def get_cmeth_docstring(function): return ""
""",
    # A traceback needs no colours, and their themes take longer to build than any other module.
    "_colorize.py": """
class _Plain:
    traceback = property(lambda self: self)
    def __getattr__(self, name): return ""
def can_colorize(**_): return False
def get_theme(**_): return _Plain()
""",
}

_REFUSAL = """
def __getattr__(name):
    raise AttributeError(f"{__name__}.{name} is not shipped: see sitebuild/stubs.py")
"""

STUBS = {name: (source + _REFUSAL).encode() for name, source in _KEPT.items()}
