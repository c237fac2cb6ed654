"""`Analysis`. pandas and matplotlib are imported on first use, so that the command does not wait for them."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

from hf_kgabsa.analysis import folder
from hf_kgabsa.analysis.report.rendering import headline, templates
from hf_kgabsa.analysis.result.storage import OwnFolder, save_folder
from hf_kgabsa.analysis.run import Outcome, refresh
from hf_kgabsa.analysis.summary.readable import readable
from hf_kgabsa.data.review_files.columns import listed
from hf_kgabsa.errors import InputError
from hf_kgabsa.knowledge.editing import hide_nodes, rename_nodes
from hf_kgabsa.knowledge.graph_files import read_graph
from hf_kgabsa.models.graph import DomainGraph

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from pandas import DataFrame

Level = Literal["theme", "point"]


class Analysis:
    """
    What `analyze` found: its tables, a plot, and the report. Get one only from `analyze` or `Analysis.load`.

    A table with a row for each statement, mention or review has the index of the DataFrame that was analysed, so it
    joins back. After any other input, and after `load`, the index is the review's position, from 0.

    An edit returns a new analysis, and changes neither this one nor any folder of yours. It runs no model.

    Examples:
        >>> result = Analysis.load("results")
        >>> result.merge(["bed", "pillows"], into="sleep").hide("weather").save("results")
    """

    def __init__(self, home: OwnFolder | Path, outcome: Outcome, index: Any = None) -> None:
        self._home = home if isinstance(home, OwnFolder) else home.resolve()
        self._outcome, self._index = outcome, index
        self._texts_key = folder.read_run(self._folder).get("texts_key")

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> Analysis:
        """Open a folder that `save` or `kgabsa analyze` wrote, with any edits since made to its `graph.yaml`."""
        own = OwnFolder.copy_of(Path(path))
        try:
            return cls(own, refresh(own.path))
        except InputError as error:
            raise InputError(str(error).replace(str(own.path), os.fspath(path))) from error

    def save(self, path: str | os.PathLike[str]) -> Path:
        """
        Write the folder that `kgabsa analyze` writes, and return the path of its `report.html`.

        The results of other reviews that are in the way move to a subfolder, and an edited file gets a new name.
        """
        save_folder(self._path(), Path(path))
        return Path(path, folder.REPORT)

    @cached_property
    def points(self) -> DataFrame:
        """A row for each key point, the largest first, as in `points.csv`."""
        return self.table("points")

    @cached_property
    def themes(self) -> DataFrame:
        """A row for each theme, as in `aspects.csv`."""
        return self.table("aspects")

    @cached_property
    def statements(self) -> DataFrame:
        """A row for each complaint, praise or request, as in `statements.csv`."""
        return self.table("statements")

    @cached_property
    def mentions(self) -> DataFrame:
        """A row for each mention of an aspect, with its term's theme, its polarity and a list of its opinion words."""
        from hf_kgabsa.analysis.result.frames import read_mentions, with_index

        left_out = set(self.table("left_out")["row"]) if self._outcome.summary.left_out else set()
        return with_index(read_mentions(self._path() / folder.REVIEWS, self.graph, left_out), self._index)

    @cached_property
    def graph(self) -> DomainGraph:
        """The themes, key points and terms. Pass it as `kg` to give other reviews the same ones."""
        return read_graph(self._path() / folder.GRAPH)

    def table(self, name: str) -> DataFrame:
        """Any table of the folder by its file's stem, such as "groups", "trends", "categories" or "changes"."""
        from hf_kgabsa.analysis.result.frames import read_table, with_index

        written = folder.read_run(self._path())["tables"]
        if name not in (names := [Path(file).stem for file in folder.TABLES if file in written]):
            raise InputError(f'This analysis has no table "{name}"; choose one of {listed(names)}.')
        frame = read_table(self._folder / f"{name}.csv")
        return with_index(frame, self._index) if "row" in frame else frame

    def plot(self, top: int = 8, ax: Axes | None = None) -> Axes:
        """
        A bar chart of the leading complaints, praise and requests, in the report's order.

        Args:
            top: How many of each kind.
            ax: The matplotlib axes to draw on. By default those of a new figure.
        """
        from hf_kgabsa.analysis.result.plotting import plot_leaders

        return plot_leaders(self._outcome.summary, top, ax)

    def rename(self, name: str, to: str, level: Level | None = None) -> Analysis:
        """
        A new analysis, in which a theme or a key point has another name.

        Args:
            level: "theme" or "point". It is needed only where one of each has the name.
        """
        level, found = self._find([name], level)
        if self._names(level).get(_key(to), found[0]) != found[0]:
            raise InputError(f'"{to}" is already a name here; choose another, or join the two with merge.')
        return self._edited(lambda path: rename_nodes(path, level, found, to))

    def merge(self, names: Iterable[str], into: str | None = None, level: Level | None = None) -> Analysis:
        """
        A new analysis, in which several themes, or several key points, are one.

        Args:
            into: Its name, which may be that of one more to join. By default the first of `names`.
        """
        level, found = self._find(names, level)
        name = found[0] if into is None else into
        found.append(self._names(level).get(_key(name), name))
        return self._edited(lambda path: rename_nodes(path, level, found, name))

    def hide(self, names: str | Iterable[str], level: Level | None = None) -> Analysis:
        """A new analysis, whose tables and report leave out these themes, or these key points."""
        level, found = self._find(names, level)
        return self._edited(lambda path: hide_nodes(path, level, found))

    def __repr__(self) -> str:
        return f"<Analysis of {headline(self._outcome.summary)}>"

    def _repr_html_(self) -> str:
        summary = self._outcome.summary
        return templates().get_template("notebook.html.jinja").render(summary=summary, headline=headline(summary))

    @property
    def _folder(self) -> Path:
        return self._home.path if isinstance(self._home, OwnFolder) else self._home

    def _path(self) -> Path:
        """The tables are read on demand, and a later run may have been given the same `out`."""
        if folder.read_run(self._folder).get("texts_key") != self._texts_key:
            raise InputError(f"{self._folder} now holds the results of other reviews; analyse these again.")
        return self._folder

    def _edited(self, change: Callable[[Path], None]) -> Analysis:
        own = OwnFolder.copy_of(self._path())
        change(own.path / folder.GRAPH)
        return type(self)(own, refresh(own.path), self._index)

    def _names(self, level: Level) -> dict[str, str]:
        nodes: Sequence[Any] = self.graph.themes if level == "theme" else self.graph.points
        return {_key(node.name): node.name for node in nodes}

    def _find(self, names: str | Iterable[str], level: Level | None) -> tuple[Level, list[str]]:
        """The level that has all of `names`, and each name as the graph spells it."""
        asked, levels = [names] if isinstance(names, str) else list(names), list[Level](("theme", "point"))
        if not asked or level not in (None, *levels):
            raise InputError('Name at least one theme or key point, and give `level` only as "theme" or "point".')
        known = {each: self._names(each) for each in levels if level in (None, each)}
        for name in asked:
            if not any(_key(name) in its for its in known.values()):
                raise InputError(f'There is no {level or "theme or key point"} "{name}"; see .themes and .points.')
        fitting = [each for each, its in known.items() if all(_key(name) in its for name in asked)]
        if not fitting:
            raise InputError(f"{listed(asked)} are not all themes, nor all key points; make a call for each level.")
        if len(fitting) > 1:
            raise InputError(
                f'Both a theme and a key point are called {listed(asked)}; give `level`, "theme" or "point".'
            )
        return fitting[0], [known[fitting[0]][_key(name)] for name in asked]


def _key(name: str) -> str:
    """What a name in a table and the same name in the graph have in common."""
    return readable(str(name)).strip().casefold()
