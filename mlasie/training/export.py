"""Writing the tagger as an ONNX graph with 8-bit weights.

The graph is written out, not traced, because it differs from the training pass: it takes padded
batches, skips the padding after the encoder, and labels only each word's likeliest heads.
"""

import tempfile
from pathlib import Path

import numpy as np
import onnx
import torch
from numpy.typing import NDArray
from onnxruntime.quantization import QuantType, quantize_dynamic

from mlasie.training.network import FARTHEST, HIDDEN, LAYERS, Network

HEADS_KEPT = 4
LAYER = """
    y{n} = LSTM<hidden_size={hidden}, direction="bidirectional">(x{n}, W{n}, R{n}, B{n}, lengths)
    t{n} = Transpose<perm=[0, 2, 1, 3]>(y{n})
    r{n} = Reshape(t{n}, join)
    x{next} = {residual}
"""
GRAPH = """
<ir_version: 8, opset_import: ["" : 17]>
tagger (int32[B, T, F] rows, int32[B] lengths, bool[B, T] real) => (
    float[N, A] tags, int64[N] bundles, float[N, C] names, int64[N, K] heads,
    float[N, K, L] arcs, float[N, H] states) {{
    small = Gather(embedding, rows)
    wide = Cast<to=1>(small)
    scale = Gather(scales, rows)
    summed = Einsum<equation="btfe,btf->tbe">(wide, scale)
    x0 = Identity(summed)
    {layers}
    encoded = Transpose<perm=[1, 0, 2]>(x{last})
    where = NonZero(real)
    places = Transpose(where)
    sentence = Gather(where, zero)
    place = Gather(where, one)
    states = GatherND(encoded, places)
    product = MatMul(states, heads_weight)
    outputs = Add(product, heads_bias)
    tag_scores, bundle_scores, name_scores, dependent, head, label_dependent, label_head = Split<axis=1>(outputs, sizes)
    best_tag = ReduceMax<axes=[1]>(tag_scores)
    tags = Sub(tag_scores, best_tag)
    bundles = ArgMax<axis=1, keepdims=0>(bundle_scores)
    names = Softmax(name_scores)

    ones = Cast<to=7>(real)
    flat = Reshape(ones, line)
    running = CumSum<exclusive=1>(flat, zero)
    masked = Mul(running, flat)
    grid = Shape(real)
    row = Reshape(masked, grid)
    d1 = Relu(dependent)
    d2 = MatMul(d1, biaffine_weight)
    d3 = Add(d2, biaffine_bias)
    d4 = Gather(d3, row)
    h1 = Relu(head)
    h2 = Gather(h1, row)
    h3 = Transpose<perm=[0, 2, 1]>(h2)
    pairs = MatMul(d4, h3)
    own_pairs = GatherND(pairs, places)
    length = Gather(grid, one)
    all_places = Range(zero, length, one)
    own_place = Unsqueeze(place, axis1)
    offsets = Sub(all_places, own_place)
    clipped = Clip(offsets, nearest, farthest)
    distances = Add(clipped, farthest)
    distance_scores = Gather(distance, distances)
    raw = Add(own_pairs, distance_scores)
    allowed = Gather(real, sentence)
    arc_scores = Where(allowed, raw, never)
    width = Unsqueeze(length, axis0)
    kept = Min(width, most)
    top, heads = TopK(arc_scores, kept)

    own_rows = Gather(row, sentence)
    head_rows = GatherElements<axis=1>(own_rows, heads)
    l1 = Gather(label_head, head_rows)
    l2 = Unsqueeze(label_dependent, axis1)
    top_distances = GatherElements<axis=1>(distances, heads)
    l3 = Gather(label_distance, top_distances)
    l4 = Sum(l1, l2, l3)
    l5 = Relu(l4)
    l6 = MatMul(l5, label_weight)
    l7 = Add(l6, label_bias)
    l8 = LogSoftmax(l7)
    top_column = Unsqueeze(top, axis2)
    joint = Add(l8, top_column)
    best_arc = ReduceMax<axes=[1, 2]>(joint)
    arcs = Sub(joint, best_arc)
}}
"""


def lstm_weights(lstm: torch.nn.Module, kind: str) -> torch.Tensor:
    """Torch orders the gates input, forget, cell, output; ONNX input, output, forget, cell."""
    directions = (getattr(lstm, f"{kind}_l0{suffix}").chunk(4) for suffix in ("", "_reverse"))
    return torch.stack([torch.cat([i, o, f, c]) for i, f, c, o in directions])


def initializers(network: Network) -> dict[str, NDArray[np.generic]]:
    table = network.embedding.weight
    scales = table.abs().amax(1).clamp(min=1e-6) / 127
    tensors = {"embedding": (table / scales[:, None]).round().to(torch.int8), "scales": scales}
    tensors |= {"distance": network.distance, "label_distance": network.label_distance}
    for name in ("heads", "biaffine", "label"):
        layer = getattr(network, name)
        tensors |= {f"{name}_weight": layer.weight.T, f"{name}_bias": layer.bias}
    for n, lstm in enumerate(network.lstms):
        tensors[f"W{n}"], tensors[f"R{n}"] = lstm_weights(lstm, "weight_ih"), lstm_weights(lstm, "weight_hh")
        tensors[f"B{n}"] = torch.cat([lstm_weights(lstm, "bias_ih"), lstm_weights(lstm, "bias_hh")], 1)
    integers = {"zero": 0, "one": 1, "nearest": -FARTHEST, "farthest": FARTHEST, "sizes": network.sizes}
    integers |= {"join": [0, 0, -1], "line": [-1], "axis0": [0], "axis1": [1], "axis2": [2], "most": [HEADS_KEPT]}
    return (
        {name: tensor.detach().contiguous().numpy() for name, tensor in tensors.items()}
        | {name: np.array(value, np.int64) for name, value in integers.items()}
        | {"never": np.array(-1e9, np.float32)}
    )


def export(network: Network, path: Path) -> None:
    layers = (
        LAYER.format(n=n, next=n + 1, hidden=HIDDEN, residual=f"Add(x{n}, r{n})" if n else "Identity(r0)")
        for n in range(LAYERS)
    )
    model = onnx.parser.parse_model(GRAPH.format(layers="".join(layers), last=LAYERS))
    model.graph.initializer.extend(onnx.numpy_helper.from_array(a, name) for name, a in initializers(network).items())
    with tempfile.TemporaryDirectory() as folder:
        onnx.save(model, Path(folder, "float.onnx"))
        # Seven bits keep the sums from saturating on processors without VNNI, so all give one result.
        quantize_dynamic(
            Path(folder, "float.onnx"), path, ["LSTM", "MatMul"], True, True, QuantType.QInt8,
            extra_options={"MatMulConstBOnly": True},
        )  # fmt: skip
