from jaxcompat._catalog.libraries.model import LostKeyword, Pattern

_ROOT = "orbax.checkpoint"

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
