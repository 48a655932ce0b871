"""The command line that the fitters share."""

from pathlib import Path
from typing import Annotated

import typer


def _in_a_folder(file: Path) -> Path:
    """A fit may take many minutes, so this is asked before it."""
    if not file.parent.is_dir():
        raise typer.BadParameter(f"there is no folder {file.parent}")
    return file


Data = Annotated[Path, typer.Option(exists=True, file_okay=False, help="The folder of public corpora.")]
Out = Annotated[Path, typer.Option(dir_okay=False, callback=_in_a_folder, help="Where to write the weights.")]
