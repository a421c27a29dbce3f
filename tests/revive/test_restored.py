"""Old uses of the libraries that `revive` moves, on the releases that are installed here."""

from datetime import date
from importlib.util import find_spec
from pathlib import Path
from types import SimpleNamespace

import jax
import pytest

from jaxcompat._revive.mending import restore_names
from jaxcompat._revive.quirks import RESTORED
from jaxcompat._revive.restored import provenance

OLD_USES = {
    "matplotlib": """
import matplotlib; matplotlib.use("agg")
import matplotlib.pyplot as plt
matplotlib.use("WXAgg")
assert matplotlib.get_backend() == "agg"
plt.style.use("seaborn-whitegrid")
figure = plt.figure()
figure.canvas.set_window_title("losses")
axes = figure.gca(projection="3d")
assert axes is plt.gca(projection="3d") is plt.gca() and axes.w_zaxis is axes.zaxis
figure, axes = plt.subplots()
plt.semilogx([1, 2], [1, 2], basex=2, label="a")
plt.grid(b=False)
plt.stem([1, 2], use_line_collection=True)
assert axes.xaxis.get_transform().base == 2 and len(axes.legend().legendHandles) == 1
assert not axes.xaxis.get_major_ticks()[0].gridline.get_visible()
axes.xaxis.get_major_ticks()[0].label.set_fontsize(3)
plt.register_cmap("mine", plt.get_cmap("gray"))
plt.colorbar(plt.cm.ScalarMappable(cmap="mine"))
assert len(figure.axes) == 2
os.environ["PATH"] = ""
plt.rc("text", usetex=True)
plt.title(r"$\\only_in_latex{x}$", usetex=True)
plt.xlabel(r"$\\alpha$")
figure.canvas.draw()
assert axes.title.get_window_extent().width > 5 * axes.xaxis.label.get_window_extent().width > 0
""",
    "pillow": """
from PIL import Image, ImageDraw, ImageFont
image = Image.new("L", (8, 8)).resize((40, 40), Image.ANTIALIAS)
font = ImageFont.load_default()
assert ImageDraw.Draw(image).textsize("ab", font) == font.getsize("ab") > font.getsize("a")
""",
    "pandas": """
import pandas as pd
table = pd.DataFrame().append({"loss": 1.0}, ignore_index=True)
table = table.append(table)
assert [(name, list(column)) for name, column in table.iteritems()] == [("loss", [1.0, 1.0])]
""",
    "pyyaml": "import yaml\nassert yaml.load('a: !!python/tuple [1]') == {'a': (1,)}",
    "scikit-learn": """
from sklearn.base import clone
from sklearn.preprocessing import OneHotEncoder
assert clone(OneHotEncoder(sparse=False)).fit_transform([[3], [4]]).tolist() == [[1, 0], [0, 1]]
""",
}


@pytest.mark.parametrize("library", OLD_USES)
def test_old_uses_work(library, python, tmp_path):
    files = [each.file for each in RESTORED[library]]
    if not find_spec(Path(files[0]).parts[0]):
        pytest.skip(f"{library} is not installed")
    code = "import importlib, os; os.environ['MPLBACKEND'] = 'agg'\n"
    for file in files:
        (empty := tmp_path / "site" / file).parent.mkdir(parents=True, exist_ok=True)
        empty.touch()
        module = file.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
        code += f"exec(open({str(empty)!r}).read(), vars(importlib.import_module({module!r})))\n"
    restore_names(tmp_path / "site", {library: date(2025, 1, 1)}, date(2021, 1, 1))
    assert python(f"{code}{OLD_USES[library]}\nprint('ran')") == "ran\n"


def test_only_a_library_that_moved_past_the_removal_is_edited_and_only_once(tmp_path):
    (file := tmp_path / "yaml/__init__.py").parent.mkdir()
    file.touch()
    restore_names(tmp_path, {"pyyaml": date(2020, 1, 1)}, date(2021, 1, 1))
    restore_names(tmp_path, {"pyyaml": date(2025, 1, 1)}, date(2022, 1, 1))
    assert not file.read_text()
    for _ in range(2):
        restore_names(tmp_path, {"pyyaml": date(2025, 1, 1)}, date(2021, 1, 1))
    assert file.read_text().count("import yaml") == 1


def test_provenance_follows_each_operand_through_a_jit():
    class Labelled:
        def __init__(self, data, labels):
            self.shape, self.dtype = data.shape, data.dtype
            self.named_shape = {"_provenance": frozenset(labels)}

    def model(a, *, b, c):
        first, second = jax.jit(lambda x, y: (jax.nn.relu(x) + 1, y * 2))(a, b)
        return {"first": first + c, "both": first * second, "neither": 1.0}

    module = SimpleNamespace(jax=jax, ProvenanceArray=Labelled, _ProvenanceJaxprTrace=object)
    module.eval_provenance = lambda *_: "refused"
    provenance.numpyro(module)
    assert module.eval_provenance(lambda: 1.0) == "refused"
    a, b = (Labelled(jax.numpy.ones(2), name) for name in "ab")
    found = module.eval_provenance(model, a, b=b, c=3.0)
    labels = {name: each.named_shape["_provenance"] for name, each in found.items()}
    assert labels == {"first": {"a"}, "both": {"a", "b"}, "neither": set()}
