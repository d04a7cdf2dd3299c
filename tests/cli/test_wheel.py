import os
import subprocess
import sys
import zipfile
from pathlib import Path

from support.reading import Pdf
from support.running import ROOT


def test_a_wheel_prints_with_its_own_layouts_and_fonts():
    make = [sys.executable, "-m", "build", "--no-isolation", "--outdir", "dist", ROOT]
    subprocess.run(make, check=True, capture_output=True)
    with zipfile.ZipFile(next(Path("dist").glob("*.whl"))) as wheel:
        wheel.extractall("site")
    for folder, shipped in (("printkit/editor/static", ""), ("layouts", "printkit/bundled")):
        files = [file.relative_to(ROOT) for file in (ROOT / folder).rglob("*.*")]
        assert files and all(Path("site", shipped, file).is_file() for file in files)
    environment = os.environ | {"PYTHONPATH": str(Path("site").resolve())}
    script = "from printkit.model.bundled import *; print(LAYOUTS, FONTS)"
    where = subprocess.check_output([sys.executable, "-c", script], env=environment, text=True)
    assert str(ROOT) not in where
    subprocess.run(
        [sys.executable, "-m", "printkit", "build", "ship-pawns"], env=environment, check=True
    )
    assert "Orc ship" in Pdf("output/ship-pawns.pdf").text()
