"""Compiles the rigs' C."""

import subprocess
from pathlib import Path

# Warnings are left to scripts/lint-rigs, so that a newer compiler does not stop a rig.
FLAGS = ["-std=gnu2x", "-D_GNU_SOURCE", "-O1", "-U_FORTIFY_SOURCE", "-fPIC"]


def compile_program(output: Path, *arguments: str | Path) -> None:
    subprocess.run(["cc", *FLAGS, "-o", output, *arguments], check=True)


def compile_library(output: Path, *arguments: str | Path) -> None:
    compile_program(output, "-shared", f"-Wl,-soname,{output.name}", *arguments)
