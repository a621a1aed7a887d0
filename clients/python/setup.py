"""Generates the protobuf modules while the package is built. The rest is in pyproject.toml."""

import os
import shutil
import subprocess
from pathlib import Path

from setuptools import setup
from setuptools.command.build_py import build_py
from setuptools.command.sdist import sdist

HERE = Path(__file__).resolve().parent
# A source distribution carries its own copy.
PROTO = HERE / "proto" if (HERE / "proto").is_dir() else HERE.parents[1] / "proto"


class BuildWithMessages(build_py):
    def run(self) -> None:
        super().run()
        protoc = os.environ.get("PROTOC") or shutil.which("protoc")
        if not protoc:
            raise SystemExit("building needs protoc 3.21 or later: install protobuf-compiler")
        out = HERE if self.editable_mode else self.build_lib
        schemas = sorted(PROTO.glob("troupe/*.proto"))
        subprocess.run(
            [protoc, f"-I{PROTO}", f"--python_out={out}", f"--pyi_out={out}", *schemas], check=True
        )


class SourceWithSchemas(sdist):
    def make_release_tree(self, base_dir: str, files: list[str]) -> None:
        super().make_release_tree(base_dir, files)
        shutil.copytree(PROTO / "troupe", Path(base_dir, "proto", "troupe"))


setup(cmdclass={"build_py": BuildWithMessages, "sdist": SourceWithSchemas})
