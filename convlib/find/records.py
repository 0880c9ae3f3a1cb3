"""The perf db's records of one problem, and which of them may be believed."""

from __future__ import annotations

import re
import time
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import cache, partial

from convlib.configuration import Settings
from convlib.find import seen_problems
from convlib.find.candidates import CandidateSet
from convlib.find.solution import Candidate, fastest_first
from convlib.find.stamps import ATEN, is_current, stamp_of
from convlib.folders import system_db_paths, user_db_folder
from convlib.perfdb import SHIPPED_FOLDER, Effort, PerfDb, Record
from convlib.perfdb.record import Identity, has_lost
from convlib.registry import disabled_solvers
from convlib.runtime.bundles import is_sealed
from convlib.runtime.devices import Device
from convlib.runtime.state import BoundedCache
from convlib.runtime.tracing import Source
from convlib.solvers.contract import AnySolver, without_epilogue
from convlib.solvers.keys import at_size_of_key
from convlib.solvers.problem import Problem
from convlib.solvers.resizing import resized
from convlib.solvers.target import equivalent_cards
from convlib.solvers.tensors import Shape
from convlib.solvers.values import cached_property

_OTHER_SIZES_READ = 2
_TUNING_GAIN = 1.05  # of a recorded winner over the heuristic's guess, as a rule

_open_db = cache(PerfDb)
_SHAPE_IN_KEY = re.compile(r"=([0-9x]+):")


class _Index:
    """The keys that the dbs held when this process first asked, and its own, each with its topmost layer."""

    def __init__(self, depths: Mapping[str, int]) -> None:
        self.depths = depths
        self._shapes: set[Shape] = set()
        self._keys_read = 0

    def may_hold(self, shape: Shape) -> bool:
        """Whether any key has a tensor of this shape. Most new sizes are then spared spelling their own."""
        if self._keys_read != len(self.depths):
            keys = list(self.depths)
            words = set(_SHAPE_IN_KEY.findall(" ".join(keys)))
            self._shapes, self._keys_read = {tuple(map(int, filter(None, w.split("x")))) for w in words}, len(keys)
        return shape in self._shapes


_INDEXES: BoundedCache[_Index] = BoundedCache(256)


def open_db(settings: Settings) -> PerfDb:
    user = None if is_sealed(settings) else user_db_folder(settings)
    return _open_db(user, system_db_paths(settings), read_only=settings.frozen)


def _index(device: Device, settings: Settings) -> _Index:
    key = device, settings.user_db_path, settings.system_db_path, settings.disable_find_db, settings.frozen
    if (index := _INDEXES.get(key)) is None:
        card = device.target.name
        db = None if settings.disable_find_db else open_db(settings)
        index = _INDEXES.put(key, _Index(db.problems(card, equivalent_cards(card), reread=True) if db else {}))
    return index


def first_shape(problem: Problem) -> Shape:
    return next(iter(problem.inputs.values())).shape


def may_be_recorded(shape: Shape, device: Device, settings: Settings) -> bool:
    """False if no problem with this `first_shape` is."""
    return _index(device, settings).may_hold(shape)


def is_recorded(problem: Problem, device: Device, settings: Settings) -> bool:
    """Answers from memory."""
    index = _index(device, settings)
    if problem.extents and not index.may_hold(first_shape(problem)):
        return False
    if problem.key in index.depths:
        return True
    return bool(settings.disable_solvers) and Records(CandidateSet(problem, device, settings)).key in index.depths


def recorded_sizes(problem: Problem, device: Device, settings: Settings) -> list[Problem]:
    """The layer at other sizes that any db but the shipped one holds, the nearest last."""
    index = _index(device, settings).depths
    if not index or not problem.extents or problem.key in index:
        return []
    # Few keys share all the words that resizing leaves alone, and only those are parsed.
    larger = resized(problem, tuple(each + 1 for each in problem.extents))
    words = set(problem.key.split()).intersection(larger.key.split())
    shipped = [place == SHIPPED_FOLDER for place in (None, *open_db(settings).system)]
    keys = (key for key, depth in list(index.items()) if not shipped[depth] and words.issubset(key.split()))
    others = {other for key in keys if (other := at_size_of_key(problem, key))}
    alike = (other for other in others if other.shape_class == problem.as_keyed.shape_class)
    return sorted(alike, key=lambda other: -abs(other.flops - problem.flops))[-_OTHER_SIZES_READ:]


class Records:
    def __init__(self, pool: CandidateSet) -> None:
        self._pool = pool
        self._card = pool.device.target.name
        self.db = None if pool.settings.disable_find_db or pool.problem.is_empty else open_db(pool.settings)
        self._checked: dict[tuple[Identity, str], Candidate | None] = {}

    @cached_property
    def key(self) -> str:
        """A ranking made with solvers disabled has a key of its own, so that no other run mistakes it for complete."""
        pool = self._pool
        absent = []
        for solver in disabled_solvers(pool.settings):
            with suppress(Exception):  # a solver may have been disabled because it is broken
                outer = (each for each in pool.solvers if solver.name in each.nested)
                if any(each.why_not(pool.problem, pool.device.target) is None for each in (solver, *outer)):
                    absent.append(solver.name)
        return f"{pool.problem.key} without={','.join(sorted(absent))}" if absent else pool.problem.key

    @cached_property
    def _stored(self) -> list[Record]:
        if self.db is None:
            return []
        keys = dict.fromkeys((self.key, self._pool.problem.key))
        # What ordinary runs measure must not change the bits of a deterministic one.
        lookup = partial(self.db.lookup, tuned_only=self._pool.settings.deterministic)
        return [record for key in keys for record in lookup(self._card, key, equivalent_cards(self._card))]

    @cached_property
    def _depths(self) -> list[int]:
        """The layers that know the problem, topmost first."""
        return sorted({record.depth for record in self._stored})

    def of(self, solver: AnySolver, depth: int | None = None) -> list[Record]:
        return [record for record in self._stored if record.solver == solver.name and depth in (None, record.depth)]

    def current(self, solver: AnySolver, depth: int) -> Record | None:
        """The record whose stamp still holds. Each config has a stamp of its own, so the latest goes first."""
        valid = [
            record
            for record in sorted(self.of(solver, depth), key=lambda record: -record.measured_at)
            if record.effort > Effort.BORROWED and self._if_current(solver, record)
        ]
        if not valid:
            return None
        local = [record for record in valid if self._is_local(record)]
        best = max([*local, *valid], key=lambda record: record.effort)
        return next((replace(record, effort=best.effort) for record in local if record.config == best.config), best)

    def _is_local(self, record: Record) -> bool:
        """A frozen run checks nothing, and may have no compiler to ask for its version."""
        return self._pool.settings.frozen or record.toolchain == self._pool.device.toolchain

    def _if_current(self, solver: AnySolver, record: Record) -> Candidate | None:
        """The record's candidate, with the plan that its stamp was checked by."""
        key = record.identity, repr(record.config)
        if key not in self._checked:
            self._checked[key] = None
            with self._pool.excluding_on_error(solver):
                adopted = self._pool.adopt(solver, record.config)
                # A frozen run cannot time another PyTorch, and the one that was timed is the best guide to it.
                holds = adopted and (is_current(record, adopted) or (solver.native and self._pool.settings.frozen))
                self._checked[key] = adopted if holds else None
        return self._checked[key]

    def best_ranking(self) -> list[Candidate]:
        """That of the topmost layer that has one."""
        return next(filter(None, map(self._ranking, self._depths)), [])

    def _ranking(self, depth: int) -> list[Candidate]:
        """A layer's current records, fastest first. It is empty if their last race was won by an outdated record."""
        pool = self._pool
        recorded = [solver for solver in pool.solvers if self.of(solver, depth) and solver in pool]
        current = {solver: record for solver in recorded if (record := self.current(solver, depth)) is not None}
        best = min(current.values(), key=lambda record: record.time_us, default=None)
        # The framework's kernel is timed again beside the winner, so its outdated record spoils nothing.
        lapsed = [solver for solver in recorded if solver not in current and not solver.native]
        outdated = [record for solver in lapsed for record in self.of(solver, depth)]
        if best is None or has_lost(best, outdated):
            return []
        return fastest_first([self._candidate(solver, record) for solver, record in current.items()])

    def best_known(self, guess: Candidate) -> Candidate:
        """The solver with its recorded config, a tuned one above all; or else the guess."""
        records = filter(None, (self.current(guess.solver, depth) for depth in self._depths))
        record = max(records, key=lambda record: record.effort, default=None)
        return guess if record is None else self._candidate(guess.solver, record)

    def is_tuned(self, solver: AnySolver) -> bool:
        records = (self.current(solver, depth) for depth in self._depths)
        return any(record is not None and record.effort == Effort.TUNED for record in records)

    def hints(self, solver: AnySolver) -> list[Candidate]:
        """Every recorded config that is still legal, whatever its stamp; with none, those of the plain problem."""
        pool, records = self._pool, self.of(solver)
        if not records and self._plain is not None:
            records = self._plain.of(solver)
        adopted = (pool.adopt(solver, record.config) for record in records)
        return [candidate for candidate in adopted if candidate is not None]

    @cached_property
    def _plain(self) -> Records | None:
        """Those of the same problem without its epilogue, if it has one."""
        pool = self._pool
        plain = without_epilogue(pool.problem)
        return None if plain is pool.problem else Records(CandidateSet(plain, pool.device, pool.settings))

    @cached_property
    def _own_winner(self) -> Candidate | None:
        return next((each for each in self.best_ranking() if not each.is_native), None)

    def guesses(self) -> list[Candidate]:
        """The heuristic's ranking, led by the plain problem's recorded winner unless the epilogue suits that badly."""
        pool, plain, guesses = self._pool, self._plain, self._pool.best_guesses()
        if plain is None or (winner := plain._own_winner) is None or winner.solver not in pool:
            return guesses
        with pool.excluding_on_error(winner.solver):
            # The model errs alike with the epilogue and without, so only its ratios are believed.
            most_ratio = _TUNING_GAIN * guesses[0].estimate_us / plain._pool.best_guesses()[0].estimate_us
            own = pool.adopt(winner.solver, winner.config)
            if own is not None and own.estimate_us <= most_ratio * winner.estimate_us:
                return [own, *(guess for guess in guesses if guess.solver is not own.solver)]
        return guesses

    def behind(self, chosen: Candidate) -> list[Record]:
        """The record that a candidate was made from, if any, and those of `aten` beside it."""
        for depth in self._depths:
            record = self.current(chosen.solver, depth)
            if record is not None and (record.config, record.time_us) == (chosen.config, chosen.time_us):
                return [record, *(each for each in self._stored if (each.solver, each.depth) == (ATEN, depth))]
        if self._plain is not None and (winner := self._plain._own_winner) and winner.is_like(chosen):
            return self._plain.behind(winner)
        return []

    def _candidate(self, solver: AnySolver, record: Record) -> Candidate:
        adopted = self._if_current(solver, record)
        assert adopted is not None
        source: Source = "user_db" if record.layer == "user" else "system_db"
        needs_check = not self._is_local(record)
        return adopted.changed(source=source, time_us=record.time_us, needs_check=needs_check)

    def store(self, measured: Iterable[Candidate], effort: Effort) -> None:
        """A forced run stores nothing, so that it never changes what an unforced one picks."""
        if self.db is not None and not self._pool.forced:
            now = time.time()  # one date for all, which marks them as one race
            self.db.store([self._record(candidate, effort, now) for candidate in measured])

    def _record(self, candidate: Candidate, effort: Effort, measured_at: float) -> Record:
        return Record(
            card=self._card,
            problem=self.key,
            solver=candidate.solver.name,
            config=dict(candidate.config),
            time_us=candidate.expected_us,
            workspace_bytes=candidate.plan.workspace_bytes,
            source_hash=stamp_of(candidate),
            toolchain=self._pool.device.toolchain,
            effort=effort,
            measured_at=measured_at,
        )

    def note_problem(self) -> None:
        pool = self._pool
        if self.db is not None and self.db.user is not None and pool.device.gpu is not None and not pool.forced:
            seen_problems.note(self.db.user.path, pool.device.target, pool.problem)

    def forget(self) -> None:
        if self.db is not None and not self._pool.forced:
            for key in {self.key, self._pool.problem.key}:
                self.db.forget(self._card, key)
