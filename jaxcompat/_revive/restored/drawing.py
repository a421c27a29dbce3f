"""What matplotlib and Pillow have removed."""

from __future__ import annotations

import sys
from functools import wraps
from operator import attrgetter
from typing import Any

from jaxcompat._revive.restored import add, rename_keywords


def pyplot(plt: Any) -> None:
    mpl = plt.matplotlib
    for name, style in list(mpl.style.library.items()):
        mpl.style.library.setdefault(name.replace("-v0_8", ""), style)
    add(mpl.legend.Legend, "legendHandles", property(attrgetter("legend_handles")))
    add(mpl.axis.Tick, "label", property(attrgetter("label1")))
    add(mpl.backend_bases.FigureCanvasBase, "set_window_title", _set_window_title)
    for holder in (plt, mpl.cm):
        add(holder, "register_cmap", _register_cmap)
    for holder in (plt, plt.Axes):
        rename_keywords(holder, "grid", b="visible")
        rename_keywords(holder, "stem", use_line_collection=None)
    for axis in "xy":
        old = {f"base{axis}": "base", f"subs{axis}": "subs", f"nonpos{axis}": "nonpositive"}
        rename_keywords(plt.Axes, f"semilog{axis}", **old)
        rename_keywords(plt.Axes, f"set_{axis}scale", **old, **{f"linthresh{axis}": "linthresh"})
    _let_gca_make_axes(plt)
    _let_colorbar_take_the_current_axes(plt.Figure)
    if three_d := sys.modules.get("mpl_toolkits.mplot3d"):
        for axis in "xyz":
            add(three_d.Axes3D, f"w_{axis}axis", property(attrgetter(f"{axis}axis")))


def _set_window_title(canvas: Any, title: str) -> None:
    if canvas.manager:
        canvas.manager.set_window_title(title)


def _register_cmap(name: str | None = None, cmap: Any = None) -> None:
    sys.modules["matplotlib"].colormaps.register(cmap, name=name, force=True)


def _let_gca_make_axes(plt: Any) -> None:
    current = plt.Figure.gca

    @wraps(current)
    def gca(figure: Any, **kwargs: Any) -> Any:
        is_there = figure.axes and kwargs == {"projection": current(figure).name}
        return figure.add_subplot(**kwargs) if kwargs and not is_there else current(figure)

    plt.Figure.gca = gca
    plt.gca = wraps(plt.gca)(lambda **kwargs: plt.gcf().gca(**kwargs))


def _let_colorbar_take_the_current_axes(figure_class: Any) -> None:
    real = figure_class.colorbar

    @wraps(real)
    def colorbar(figure: Any, mappable: Any, cax: Any = None, ax: Any = None, **rest: Any) -> Any:
        if cax is None and ax is None and getattr(mappable, "axes", None) is None:
            ax = figure.gca()
        return real(figure, mappable, cax=cax, ax=ax, **rest)

    figure_class.colorbar = colorbar


def image(module: Any) -> None:
    for old, new in {"ANTIALIAS": "LANCZOS", "LINEAR": "BILINEAR", "CUBIC": "BICUBIC"}.items():
        add(module, old, getattr(module, new))


def image_draw(module: Any) -> None:
    def textsize(draw: Any, text: str, font: Any = None, **options: Any) -> Any:
        return draw.textbbox((0, 0), text, font, **options)[2:]

    add(module.ImageDraw, "textsize", textsize)


def image_font(module: Any) -> None:
    for each in (module.ImageFont, module.FreeTypeFont):
        add(each, "getsize", lambda font, text, **options: font.getbbox(text, **options)[2:])
