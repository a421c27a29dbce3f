from pathlib import Path

from jaxcompat._jax import versions

FOLDER = Path(__file__).parent


def test_pickles_of_every_earlier_release_load_and_can_be_saved_again(python):
    files = [str(file) for file in FOLDER.glob("*.json") if versions.at_least(file.stem)]
    printed = python(
        f"""
        import base64, json, pathlib, pickle
        import jaxcompat
        jaxcompat.install()
        import jax, numpy as np
        from samples import SAMPLES

        def essence(value):
            if isinstance(value, (jax.Array, np.ndarray)):
                is_key = not isinstance(value.dtype, np.dtype)
                data = jax.random.key_data(value) if is_key else value + 0
                return value.dtype, data.tolist()
            return value

        for file in {files}:
            for name, text in json.loads(pathlib.Path(file).read_text()).items():
                loaded, expected = pickle.loads(base64.b64decode(text)), SAMPLES[name]()
                assert essence(loaded) == essence(expected), (file, name)
                again = pickle.loads(pickle.dumps(loaded))
                assert essence(again) == essence(expected), (file, name)
                if name == "weakly typed" and isinstance(loaded, jax.Array):
                    assert loaded.weak_type, file
                print(name)
        """,
        samples=(FOLDER / "samples.py").read_text(),
    )
    assert printed.splitlines().count("array") == len(files) >= 3
