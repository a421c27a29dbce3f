"""The `jaxcompat` command."""

import gc
import sys


def main() -> None:
    if sys.argv[1:2] == ["run"]:
        gc.disable()  # This process only works out the era, and then becomes another.
        from jaxcompat._runtime import launch

        launch.start_if_well_formed(sys.argv[2:])
        gc.enable()
    from jaxcompat import _cli

    _cli.main(prog_name="jaxcompat")


if __name__ == "__main__":
    main()
