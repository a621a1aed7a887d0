import os
import shutil
import sys

from common import EXAMPLES, ROOT, ClusterTest


class Pip(ClusterTest):
    def test_it_installs_offline_from_a_source_distribution_and_works(self):
        folder = self.folder()
        leftovers = shutil.ignore_patterns("build", "*.egg-info", "*_pb2.py*")
        for part in ("clients/python", "proto"):
            shutil.copytree(ROOT / part, folder / "clone" / part, ignore=leftovers)
        build = f"from setuptools import build_meta; build_meta.build_sdist({str(folder)!r})"
        self.run_program(sys.executable, "-c", build, cwd=folder / "clone/clients/python")
        shutil.rmtree(folder / "clone")

        venv = ["-m", "venv", "--system-site-packages", "--without-pip", folder / "venv"]
        self.run_program(sys.executable, *venv)
        python = folder / "venv/bin/python"
        plain = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
        offline = ["--no-index", "--no-build-isolation", "--no-cache-dir"]
        archive = next(folder.glob("*.tar.gz"))
        self.run_program(python, "-m", "pip", "install", *offline, archive, env=plain)

        package = next(folder.glob("venv/lib/*/site-packages/troupe"))
        self.assertLessEqual({"py.typed", "control_pb2.pyi"}, set(os.listdir(package)))
        cluster = self.cluster(EXAMPLES / "parlour.xml", clients=1)
        del cluster.environment["PYTHONPATH"]
        self.run_program(python, EXAMPLES / "butler.py", env=cluster.environment)
        self.assertTrue(cluster.world.holds("power(lamp, on)"))
