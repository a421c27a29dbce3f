import jax
import numpy as np
from transformers import BertConfig, FlaxBertModel

sizes = {"hidden_size": 8, "intermediate_size": 8, "num_attention_heads": 2, "num_hidden_layers": 1}
model = FlaxBertModel(BertConfig(vocab_size=16, **sizes))
tokens, key = np.arange(4, dtype="int32")[None], jax.random.PRNGKey(0)


@jax.jit
@jax.value_and_grad
def loss(params):
    return model(tokens, params=params, dropout_rng=key, train=True)[1].sum()


value, grads = loss(model.params)
assert (grads["pooler"]["dense"]["bias"] > 0).all()
model.save_pretrained("bert")
assert loss(FlaxBertModel.from_pretrained("bert").params)[0] == value
