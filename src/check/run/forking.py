"""Runs a script on many inputs, each in a fresh copy of this process and in a folder of its own.

The inputs come on standard input, each ended by a NUL. The outputs leave in the same way, up to the
first run that does not end well.
"""
import sys

sys.path.pop(0)  # The folder of the script: each run has its own.
import gc
import os


def start(folder: str, name: str, source: bytes, text: bytes) -> int:
    """Forks a run, as `os.fork` does. The child has its folder, input and output."""
    os.makedirs(folder + "/work")
    for path, content in ((folder + "/in", text), (folder + "/work/" + name, source)):
        with open(path, "wb") as file:
            file.write(content)
    child = os.fork()
    if child == 0:
        os.dup2(os.open(folder + "/in", os.O_RDONLY), 0)
        os.dup2(os.open(folder + "/out", os.O_WRONLY | os.O_CREAT), 1)
        os.chdir(folder + "/work")
    return child


def serve(name: str) -> object:
    """Returns only in a child, with the code to run."""
    with open(name, "rb") as file:
        source = file.read()
    code = compile(source, name, "exec")
    with open(0, "rb", closefd=False) as file:
        inputs = file.read().split(b"\0")[:-1]
    __import__("collections")  # Nearly every search imports it.
    if hasattr(gc, "freeze"):
        gc.freeze()  # Otherwise each child copies all our pages as it ends.
    for number, text in enumerate(inputs):
        folder = str(number)
        child = start(folder, name, source, text)
        if child == 0:
            return code
        if os.waitpid(child, 0)[1] != 0:
            break
        with open(folder + "/out", "rb") as file, open(1, "wb", closefd=False) as out:
            out.write(file.read(1 << 20) + b"\0")
    os._exit(0)


sys.argv.pop(0)
program = serve(sys.argv[0])
sys.path.insert(0, os.getcwd())
main = type(sys)("__main__")
main.__file__ = os.path.abspath(sys.argv[0])
sys.modules["__main__"] = main
exec(program, main.__dict__)
