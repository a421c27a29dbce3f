"""The `jaxcompat` command."""

import sys


def main() -> None:
    if sys.argv[1:2] == ["run"]:
        from jaxcompat._runtime import launch

        launch.start_if_well_formed(sys.argv[2:])
    from jaxcompat import _cli

    _cli.main(prog_name="jaxcompat")


if __name__ == "__main__":
    main()
