import os
import shlex
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from troupe import LocalCluster

ROOT = Path(__file__).resolve().parents[3]
EXAMPLES = ROOT / "clients/python/examples"


def python_command(*words):
    return shlex.join([sys.executable, *map(str, words)])


class ClusterTest(unittest.TestCase):
    def cluster(self, *files, **options):
        return self.enterContext(LocalCluster(*files, **options))

    def folder(self):
        return Path(self.enterContext(tempfile.TemporaryDirectory()))

    def file(self, name, text):
        path = self.folder() / name
        path.write_text(text)
        return path

    def run_program(self, *command, status=0, **options):
        done = subprocess.run(command, capture_output=True, text=True, **options)
        self.assertEqual(done.returncode, status, done.stdout + done.stderr)
        return done

    def example(self, name, *arguments, **options):
        return self.run_program(sys.executable, EXAMPLES / name, *arguments, **options)

    def troupe(self, *arguments, **options):
        return self.run_program(os.environ["TROUPE_PROGRAM"], *arguments, **options)
