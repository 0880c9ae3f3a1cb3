"""A bundle: a folder with perf-db records and their compiled kernels, which serves as a system layer.

The manifest is written last, and holds the SHA-256 of every other file. To change the format, raise VERSION, go on
reading the earlier ones, and add a bundle of the new version to the tests.
"""

from __future__ import annotations

import hashlib
import json
import os
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

import convlib
from convlib.configuration import Settings
from convlib.folders import system_db_paths
from convlib.perfdb import Record
from convlib.perfdb.export_file import export_text
from convlib.runtime.reporting import LOG, first_time
from convlib.runtime.state import BoundedCache
from convlib.solvers.cuda.runtime.driver import driver_version
from convlib.solvers.errors import FrozenError, InvalidArgumentError
from convlib.solvers.target import Target, equivalent_cards
from convlib.solvers.values import cached_property

FORMAT, VERSION = "convlib-bundle", 1
MANIFEST, RECORDS, KERNELS = "bundle.json", "records.yaml", "kernels"

_OPENED: BoundedCache[tuple[Bundle, ...]] = BoundedCache(64)


class BundleError(InvalidArgumentError):
    """A bundle is damaged, or a later release wrote it."""


class Bundle:
    """To the compiler, it is a read-only layer of kernels by their portable names."""

    def __init__(self, folder: Path, *, frozen: bool = False) -> None:
        self.folder, self._frozen = folder, frozen
        try:
            manifest = json.loads((folder / MANIFEST).read_bytes())
            if manifest["format"] != FORMAT:
                raise ValueError(f"its format is {manifest['format']!r}")
            if manifest["version"] > VERSION:
                raise BundleError(f"the bundle {folder} is from a later release (format version {manifest['version']})")
            self.release, self.nvrtc = str(manifest["convlib"]), str(manifest["nvrtc"])
            self.cards: dict[str, str] = {**manifest["cards"]}  # each with its architecture
            self._checksums: dict[str, str] = {**manifest["files"]}
            present = {RECORDS, *(f"{KERNELS}/{name}" for name in _names_in(folder / KERNELS))}
        except BundleError:
            raise
        except (OSError, LookupError, TypeError, ValueError, RecursionError) as error:
            raise self._damaged(f"{MANIFEST} cannot be read ({getattr(error, 'strerror', None) or error})") from None
        if missing := sorted(self._checksums.keys() - present):
            raise self._damaged(f"{missing[0]} is missing")
        self._content(RECORDS)

    def __contains__(self, name: str) -> bool:
        return _kernel_file(name) in self._checksums and self.suits_driver

    def read(self, name: str) -> bytes | None:
        try:
            return self._content(_kernel_file(name)) if name in self else None
        except BundleError as error:
            _report(str(error), self._frozen)
            return None

    def check(self) -> None:
        for file in self._checksums:
            self._content(file)

    def misfit(self, target: Target) -> str | None:
        """Why the bundle is of no use to this processor."""
        cards = (target.name, *equivalent_cards(target.name))
        if not any(self.cards.get(card) == _architecture(target) for card in cards):
            made_for = ", ".join(f"{card} ({architecture})" for card, architecture in self.cards.items())
            return f"the bundle {self.folder} is for {made_for}, not for {target.name} ({_architecture(target)})"
        if target.device == "cuda" and not self.loads_on(target):
            return f"the bundle {self.folder} is from NVRTC {self.nvrtc}, whose kernels this driver is too old to load"
        return None

    def loads_on(self, target: Target) -> bool:
        return target.architecture in self.cards.values() and self.suits_driver

    @cached_property
    def suits_driver(self) -> bool:
        driver, compiler = driver_version()[0], self.nvrtc.partition(".")[0]
        return not (compiler.isdecimal() and 0 < driver < int(compiler))

    def _content(self, file: str) -> bytes:
        try:
            content = (self.folder / file).read_bytes()
        except OSError as error:
            raise self._damaged(f"{file} cannot be read ({error.strerror})") from None
        if hashlib.sha256(content).hexdigest() != self._checksums.get(file):
            raise self._damaged(f"{file} does not match its checksum")
        return content

    def _damaged(self, cause: str) -> BundleError:
        return BundleError(f"the bundle {self.folder} is damaged: {cause}; copy it again, or run `convlib bundle`")


def is_bundle(place: Path) -> bool:
    """Even one that lacks its manifest."""
    return os.path.exists(place / MANIFEST) or (os.path.isdir(place / KERNELS) and os.path.exists(place / RECORDS))


def bundles_of(settings: Settings) -> tuple[Bundle, ...]:
    """The usable ones among the system layers."""
    key = settings.system_db_path, settings.frozen
    if (bundles := _OPENED.get(key)) is None:
        opened = []
        for place in filter(is_bundle, system_db_paths(settings)):
            try:
                opened.append(Bundle(place, frozen=settings.frozen))
            except BundleError as error:
                _report(str(error), settings.frozen)
        bundles = _OPENED.put(key, tuple(opened))
    return bundles


def is_sealed(settings: Settings) -> bool:
    """A frozen run with a bundle reads no user db and no kernel cache, so that every machine does the same."""
    return settings.frozen and bool(bundles_of(settings))


def require_fit(target: Target, settings: Settings) -> None:
    """One of the bundles should be for this processor. A frozen run can go on only if it can load some kernels."""
    bundles = bundles_of(settings)
    misfits = [bundle.misfit(target) for bundle in bundles]
    if misfits and all(misfits):
        remedy = "run `convlib tune` and `convlib bundle` for this one"
        is_hopeless = target.device == "cuda" and not any(bundle.loads_on(target) for bundle in bundles)
        _report(f"{'; '.join(filter(None, misfits))}; {remedy}", settings.frozen and is_hopeless)


def check_destination(folder: Path) -> None:
    if os.path.exists(folder) and not is_bundle(folder) and (not os.path.isdir(folder) or _names_in(folder)):
        raise InvalidArgumentError(f"{folder} is neither a bundle nor an empty folder, so it is left as it is")


def write_bundle(
    folder: Path, targets: Iterable[Target], records: Iterable[Record], kernels: Mapping[str, bytes], nvrtc: str | None
) -> None:
    """Replaces any bundle in the folder."""
    files = {RECORDS: export_text(records).encode(), **{_kernel_file(name): kernels[name] for name in sorted(kernels)}}
    manifest: dict[str, Any] = {"format": FORMAT, "version": VERSION, "convlib": convlib.__version__, "nvrtc": nvrtc}
    manifest["cards"] = {target.name: _architecture(target) for target in targets}
    manifest["files"] = {file: hashlib.sha256(content).hexdigest() for file, content in files.items()}
    try:
        (folder / KERNELS).mkdir(parents=True, exist_ok=True)
        for file, content in (*files.items(), (MANIFEST, f"{json.dumps(manifest, indent=1)}\n".encode())):
            draft = folder / f".{os.urandom(8).hex()}.tmp"
            draft.write_bytes(content)
            draft.replace(folder / file)
        for name in _names_in(folder / KERNELS):
            if name.endswith(".cubin") and f"{KERNELS}/{name}" not in files:
                (folder / KERNELS / name).unlink()
    except OSError as error:
        raise InvalidArgumentError(f"the bundle {folder} cannot be written ({error.strerror})") from error


def _report(trouble: str, is_fatal: bool) -> None:
    if is_fatal:
        raise FrozenError(trouble)
    if first_time(trouble):
        LOG.warning("convlib: %s", trouble)


def _architecture(target: Target) -> str:
    return target.architecture if target.device == "cuda" else "cpu"


def _kernel_file(name: str) -> str:
    return f"{KERNELS}/{name}.cubin"


def _names_in(folder: Path) -> list[str]:
    """Copying tools may drop an empty folder."""
    return os.listdir(folder) if os.path.isdir(folder) else []
