from jaxcompat._catalog.libraries.model import Gone, LostKeyword, Pattern

_ROOT = "orbax.checkpoint"
_HIDDEN = {
    "0.6.2": {
        "array_checkpoint_handler": "ArrayCheckpointHandler",
        "async_checkpoint_handler": "AsyncCheckpointHandler",
        "checkpoint_handler": "CheckpointHandler",
        "composite_checkpoint_handler": "CompositeCheckpointHandler",
        "json_checkpoint_handler": "JsonCheckpointHandler",
        "proto_checkpoint_handler": "ProtoCheckpointHandler",
        "pytree_checkpoint_handler": "PyTreeCheckpointHandler RestoreArgs SaveArgs",
        "standard_checkpoint_handler": "StandardCheckpointHandler",
    },
    "0.10.0": {
        "abstract_checkpointer": "AbstractCheckpointer",
        "async_checkpointer": "AsyncCheckpointer",
        "checkpointer": "Checkpointer",
        "pytree_checkpointer": "PyTreeCheckpointer",
        "standard_checkpointer": "StandardCheckpointer",
    },
}

METADATA = Pattern(
    f"{_ROOT}.Checkpointer.metadata",
    "0.11.22",
    summary="A checkpointer's `metadata` gives a `StepMetadata`, not the tree.",
    advice="Read its `item_metadata.tree`.",
    errors=(r"'StepMetadata' object (is not|has no attribute)",),
)
TREE_METADATA = Pattern(
    f"{_ROOT}.PyTreeCheckpointHandler.metadata",
    "0.11.1",
    summary="The metadata of a tree is a `TreeMetadata`, which acts like the tree.",
    advice="Read its `tree`.",
)
STANDARD_CHECKPOINTER = Pattern(
    f"{_ROOT}.StandardCheckpointer",
    "0.6.0",
    summary="`StandardCheckpointer` saves in the background, and takes no `args` or `item`.",
    advice="Use `Checkpointer(StandardCheckpointHandler())`.",
    errors=(r"StandardCheckpointer\.(save|restore)\(\) got an unexpected keyword argument",),
)
ABSOLUTE_PATHS = Pattern(
    f"{_ROOT}.Checkpointer.save",
    "0.4.2",
    summary="The path of a checkpoint must be absolute.",
    advice="Pass it through `os.path.abspath`.",
    errors=(r"Checkpoint path should be absolute",),
)

ENTRIES = (
    *(
        Gone(f"{_ROOT}.{module}.{name}", release, f"{_ROOT}.{name}")
        for release, modules in _HIDDEN.items()
        for module, names in modules.items()
        for name in names.split()
    ),
    LostKeyword(f"{_ROOT}.args.StandardSave", "0.4.4", "state", "item"),
    LostKeyword(f"{_ROOT}.args.StandardRestore", "0.4.4", "state", "item"),
    *(
        LostKeyword(f"{_ROOT}.PyTreeCheckpointHandler", "0.5.11", keyword, harmless=(True,))
        for keyword in ("ocdbt_merge", "restore_with_serialized_types", "write_tree_metadata")
    ),
    METADATA,
    TREE_METADATA,
    STANDARD_CHECKPOINTER,
    ABSOLUTE_PATHS,
)
