import jax.numpy as jnp
import tensorflow as tf
import tensorflow_datasets as tfds


class Squares(tfds.core.GeneratorBasedBuilder):
    VERSION = tfds.core.Version("1.0.0")

    def _info(self):
        features = tfds.features.FeaturesDict({"square": tf.int64})
        return tfds.core.DatasetInfo(builder=self, features=features)

    def _split_generators(self, manager):
        return {"train": self._generate_examples()}

    def _generate_examples(self):
        return ((number, {"square": number**2}) for number in range(4))


# Otherwise it would look for a prepared copy in Google's bucket.
tfds.core.utils.gcs_utils._is_gcs_disabled = True
builder = Squares(data_dir="data")
builder.download_and_prepare(download_config=tfds.download.DownloadConfig(try_download_gcs=False))
batches = tfds.as_numpy(builder.as_dataset(split="train").batch(2))
assert sum(jnp.sum(batch["square"]) for batch in batches) == 14
