"""Compiles the host, and the stand-ins for Android's libraries and classes."""

import os
import re
import shutil
import subprocess
from pathlib import Path

from rigs.common.compiler import compile_library, compile_program

NATIVE = Path(__file__).with_name("native")
JAVA = Path(__file__).with_name("java")
# glibc has these too, but with other layouts than Bionic's.
UNLIKE_GLIBC = r"sigaction|sig\w+set|sem_\w+|pthread_sigmask"


def build_host(folder: Path, library: Path, code: Path) -> None:
    command = ["nm", "--dynamic", "--undefined-only", "--just-symbols", str(library)]
    imports = subprocess.check_output(command, text=True).split()

    def gaps(pattern: str) -> Path:
        """Every import has to resolve. One that the rig lacks ends the process when called."""
        functions = (
            f'__attribute__((weak)) void {name}(void) {{ rig_give_up("the rig lacks {name}"); }}'
            for name in imports
            if re.fullmatch(pattern, name)
        )
        source = folder / "gaps.c"
        source.write_text("\n".join(["void rig_give_up(const char *);", *functions]))
        return source

    android = folder / "libandroid.so"
    compile_library(android, *NATIVE.glob("libandroid/*.c"), gaps(r"A(?!Audio)[A-Z]\w+"))
    compile_library(folder / "libaaudio.so", NATIVE / "libaaudio.c", gaps(r"AAudio\w+"), "-lm")
    compile_library(folder / "libc.so", NATIVE / "libc.c", gaps(UNLIKE_GLIBC))
    compile_library(folder / "liblog.so", NATIVE / "liblog.c")
    compile_library(folder / "libvulkan.so", NATIVE / "libvulkan.c")
    keep = "-Wl,--no-as-needed"
    compile_library(folder / "libEGL.so", NATIVE / "libEGL.c", keep, "-l:libEGL.so.1")
    for name in "libm.so", "libdl.so":
        compile_library(folder / name, "-xc", os.devnull, keep, "-l:libm.so.6")

    jdk = Path(shutil.which("javac") or "javac").resolve().parent.parent
    machine = [f"{jdk}/lib/server/libjvm.so", f"-Wl,-rpath,{jdk}/lib/server"]
    headers = [f"-I{jdk}/include", f"-I{jdk}/include/linux"]
    sources = NATIVE.glob("host/*.c")
    compile_program(folder / "host", "-rdynamic", *headers, *sources, android, *machine, "-lX11")
    subprocess.run(["javac", "-d", folder / "classes", *JAVA.rglob("*.java")], check=True)
    # This machine cannot run Android's form of the app's classes.
    convert = ["/usr/bin/python3", "-m", "enjarify.main", "-o", f"{folder}/app.jar", str(code)]
    subprocess.run(convert, check=True, stdout=subprocess.DEVNULL)
