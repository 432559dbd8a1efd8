"""The configs of a sweep: single files, or a study file that lists several as `rows`."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Annotated, Any

from pydantic import Field

from packerhand.errors import ConfigError, error_context, format_value
from packerhand.job.read.validation import validate_model
from packerhand.learn.settings import Settings, apply_curriculum
from packerhand.learn.settings.config import find_replaced_parameters, parse_settings
from packerhand.learn.settings.files import find_config, read_yaml, resolve_extends
from packerhand.learn.settings.section import Section


class Study(Section):
    rows: Annotated[dict[str, dict[str, Any]], Field(min_length=1, max_length=1000)]


def read_rows(
    paths: Sequence[Path], curriculum: Path | None, own_boxes: bool, is_pretrained: bool = False
) -> dict[str, Callable[[], Settings]]:
    """Map each row name to a function that validates its settings, so that unused rows may be invalid."""

    replaced_names = find_replaced_parameters(curriculum)

    def validate_row(data: Any, path: Path, location: str) -> Settings:
        with error_context(location):
            settings = parse_settings(resolve_extends(data, path), location, replaced_names)
        return apply_curriculum(settings, curriculum, own_boxes, is_pretrained)

    rows: dict[str, Callable[[], Settings]] = {}
    for path in map(find_config, paths):
        with error_context(str(path)):
            data = read_yaml(path)
            is_study = isinstance(data, dict) and "rows" in data
            for name, config in (validate_model(Study, data).rows if is_study else {path.stem: data}).items():
                if name.lower() in map(str.lower, rows):  # some file systems ignore case
                    raise ConfigError(f"two rows named {format_value(name)}", "duplicate_id")
                rows[name] = partial(validate_row, config, path, f"{path}: {name}" if is_study else str(path))
    return rows
