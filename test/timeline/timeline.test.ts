import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { OutOfMemoryError } from '../../source/base/errors';
import { finish } from '../../source/base/task';
import { drawing } from '../../source/cells/board';
import { Cells } from '../../source/cells/cells';
import { INFINITE, parseEdges } from '../../source/rules/edges';
import { LIFE, parseRule } from '../../source/rules/rule-string';
import { soupStart } from '../../source/timeline/soup-start';
import { patternStart } from '../../source/timeline/start';
import { Timeline } from '../../source/timeline/timeline';
import { anyPatch } from '../support/arbitraries';
import { evolve, picture, step, toBoard, toCells, toSet } from '../support/reference';

const ROOMY = { worldBytes: 2 ** 26, checkpointBytes: 2 ** 24, undoBytes: 2 ** 24 };
const GLIDER = picture('.x. ..x xxx');
const BLOCK = picture('xx xx', 10, -10);

const timelineOf = (cells, budget = ROOMY, edges = INFINITE, clock?) =>
  new Timeline(patternStart({ board: toBoard(cells), edges }), budget, clock);
const cellsOf = (timeline) => toSet(timeline.world.snapshot().board.occupied);
const draw = (timeline, cells, continues?) => timeline.edit(drawing(toCells(cells), 1), continues);

/** Every look at it costs a millisecond, so that checkpoints are taken as on a very slow machine. */
function slowClock() {
  let now = 0;
  return { now: () => now++ };
}

/** The timeline as the manual tells it: a branch is a start and a list of edits, and each world is replayed from it. */
class Model {
  generation = 0;
  done = [];
  undone = [];

  constructor(branch) {
    this.branch = branch;
  }

  get world() {
    const { cells, edges, edits } = this.branch;
    let world = { cells, rule: LIFE };
    for (let now = 0; ; now++) {
      for (const edit of edits) if (edit.at === now) world = edit.apply(world);
      if (now === this.generation) return world;
      world = { ...world, cells: step(world.cells, world.rule, edges) };
    }
  }

  switchBranch(branch, generation) {
    this.done.push({ before: [this.branch, this.generation], after: [branch, generation] });
    this.undone = [];
    [this.branch, this.generation] = [branch, generation];
  }

  edit(apply) {
    const kept = this.branch.edits.filter(({ at }) => at <= this.generation);
    this.switchBranch({ ...this.branch, edits: [...kept, { at: this.generation, apply }] }, this.generation);
  }

  retrace(from, to, side) {
    const taken = from.pop();
    if (!taken) return;
    to.push(taken);
    [this.branch, this.generation] = taken[side];
  }
}

const ACTS = {
  seek(timeline, model, { by }) {
    model.generation = Math.max(model.generation + by, 0);
    const seeking = () => timeline.seek(BigInt(model.generation));
    // A seek that is dropped is taken up by the next.
    while (!seeking().next().done);
  },
  paint(timeline, model, { patch, alive }) {
    timeline.edit(drawing(toCells(patch), Number(alive)));
    const painted = (cells) =>
      new Set(alive ? [...cells, ...patch] : [...cells].filter((cell) => !patch.has(cell)));
    model.edit((world) => ({ ...world, cells: painted(world.cells) }));
  },
  clear(timeline, model) {
    timeline.clear();
    model.edit((world) => ({ ...world, cells: new Set() }));
  },
  rule(timeline, model, { rule }) {
    timeline.changeRule(rule);
    model.edit((world) => ({ ...world, rule }));
  },
  restart(timeline, model, { patch, edges }) {
    timeline.restart(patternStart({ board: toBoard(patch), edges }));
    model.switchBranch({ cells: patch, edges, edits: [] }, 0);
  },
  undo(timeline, model) {
    finish(timeline.seek(timeline.undo() ?? timeline.world.generation));
    model.retrace(model.done, model.undone, 'before');
  },
  redo(timeline, model) {
    finish(timeline.seek(timeline.redo() ?? timeline.world.generation));
    model.retrace(model.undone, model.done, 'after');
  },
};

const anyEdges = fc.constantFrom(INFINITE, parseEdges('T24,24'), parseEdges('P30,24'));
const anyAct = fc.record({
  act: fc.constantFrom(
    ...'seek seek seek seek paint paint paint clear rule restart undo undo undo redo redo'.split(' '),
  ),
  by: fc.integer({ min: -9, max: 12 }),
  patch: anyPatch(5, 6),
  alive: fc.boolean(),
  rule: fc.constantFrom(LIFE, parseRule('B36/S23')),
  edges: anyEdges,
});

describe('a timeline', () => {
  test.each([
    ['plenty of memory', 2 ** 24],
    ['room for a few checkpoints', 3000],
    ['room for none', 0],
  ])('agrees with a simple model through play, edits, undo and redo, given %s', (_, checkpointBytes) => {
    const agrees = (cells, edges, script) => {
      const timeline = timelineOf(cells, { ...ROOMY, checkpointBytes }, edges, slowClock());
      const model = new Model({ cells, edges, edits: [] });
      for (const action of script) {
        ACTS[action.act](timeline, model, action);
        const { cells: wanted, rule } = model.world;
        expect([timeline.world.generation, timeline.world.rule.name]).toEqual([
          BigInt(model.generation),
          rule.name,
        ]);
        expect([...cellsOf(timeline)].sort()).toEqual([...wanted].sort());
        expect(timeline.opening().generation).toBe(timeline.segment.generation);
      }
    };
    fc.assert(
      fc.property(anyPatch(5, 6), anyEdges, fc.array(anyAct, { minLength: 15, maxLength: 40 }), agrees),
      { numRuns: 40 },
    );
  });

  test('steps back exactly from a generation of any size', () => {
    const timeline = timelineOf(GLIDER);
    finish(timeline.seek(4n * 10n ** 60n));
    finish(timeline.seek(4n * 10n ** 60n - 3n));
    const origin = { x: 10n ** 60n - 1n, y: 10n ** 60n - 1n };
    expect(toSet(timeline.world.snapshot().board.occupied, origin)).toEqual(evolve(GLIDER, 1, LIFE));
  });

  test('replays only a short way for each step back through a long run', () => {
    const soup = { width: 64, height: 64, percent: 35, seed: 1 };
    const timeline = new Timeline(
      finish(soupStart(soup, parseRule('B34/S34'), parseEdges('T64'))),
      ROOMY,
      slowClock(),
    );
    for (let generation = 1n; generation <= 5000n; generation++) finish(timeline.seek(generation));
    const restore = vi.spyOn(timeline.world, 'restore');
    let replayed = 0n;
    for (let generation = 4999n; generation >= 4000n; generation--) {
      finish(timeline.seek(generation));
      replayed += generation - restore.mock.lastCall[0].generation;
    }
    expect(replayed / 1000n).toBeLessThan(30n);
  });

  test('undoes the strokes of one drag together', () => {
    const timeline = timelineOf(GLIDER);
    draw(timeline, BLOCK);
    draw(timeline, picture('xxx', -20, 0), true);
    timeline.undo();
    expect(cellsOf(timeline)).toEqual(GLIDER);
    timeline.redo();
    expect(timeline.world.population()).toBe(12n);
  });

  test('forgets its oldest undo steps at the memory cap, but not their edits', () => {
    const timeline = timelineOf(new Set(), { ...ROOMY, undoBytes: 5000 });
    for (let x = 0; x < 20; x++) draw(timeline, picture('x', x, 0));
    let undone = 0;
    while (timeline.undo() !== undefined) undone++;
    expect(undone).toBeGreaterThan(0);
    expect(undone).toBeLessThan(20);
    expect(cellsOf(timeline)).toEqual(picture('x'.repeat(20 - undone)));
  });

  test('is unchanged by an edit that does not fit in memory or in the world', () => {
    const plane = timelineOf(GLIDER, { ...ROOMY, worldBytes: 2 ** 21 });
    finish(plane.seek(4n));
    const { board } = finish(
      soupStart({ width: 4000, height: 4000, percent: 50, seed: 1 }, LIFE, INFINITE),
    ).snapshot;
    expect(() => plane.edit({ erase: Cells.NONE, put: board })).toThrow(OutOfMemoryError);
    expect([cellsOf(plane), plane.undo()]).toEqual([evolve(GLIDER, 4, LIFE), undefined]);

    const torus = timelineOf(GLIDER, ROOMY, parseEdges('T8'));
    expect(() => draw(torus, BLOCK)).toThrow(/8x8 world/);
    expect(cellsOf(torus)).toEqual(GLIDER);
  });
});

describe('unsaved edits', () => {
  const rescued = (timeline) =>
    [...timeline.rescue()].map(({ board, generation }) => [toSet(board.occupied), generation]);

  test('begin with a stroke, and end with a save or an undo', () => {
    const timeline = timelineOf(GLIDER);
    const seen = [timeline.hasUnsavedEdits];
    for (const act of [
      () => draw(timeline, BLOCK),
      () => timeline.markSaved(),
      () => timeline.clear(),
      () => timeline.undo(),
    ]) {
      act();
      seen.push(timeline.hasUnsavedEdits);
    }
    expect(seen).toEqual([false, true, false, true, false]);
  });

  test('are not saved by saving a generation before them', () => {
    const timeline = timelineOf(GLIDER);
    finish(timeline.seek(8n));
    draw(timeline, BLOCK);
    finish(timeline.seek(2n));
    timeline.markSaved();
    expect(timeline.hasUnsavedEdits).toBe(true);
  });

  test('are rescued with no replay after a jump whose checkpoints did not fit', () => {
    const timeline = timelineOf(
      picture('.xx xx. .x.'),
      { ...ROOMY, checkpointBytes: 2500 },
      INFINITE,
      slowClock(),
    );
    for (const generation of [8n, 16n]) {
      finish(timeline.seek(generation));
      draw(timeline, picture('xx xx', Number(generation), -20));
    }
    for (let generation = 100n; generation <= 1200n; generation += 10n) finish(timeline.seek(generation));
    const advance = vi.spyOn(timeline.world, 'advanceTowards');
    expect(rescued(timeline).map(([, generation]) => generation)).toEqual([16n, 8n]);
    expect(advance).not.toHaveBeenCalled();
  });

  test('are rescued as they were drawn, even after running on and starting afresh', () => {
    const timeline = timelineOf(new Set());
    finish(timeline.seek(5n));
    draw(timeline, picture('xx'));
    finish(timeline.seek(50n));
    timeline.restart(patternStart({ board: toBoard(GLIDER) }));
    expect(rescued(timeline)).toEqual([[picture('xx'), 5n]]);
  });

  test('are rescued as they were drawn, though they died out before a change of rule', () => {
    const timeline = timelineOf(new Set());
    draw(timeline, picture('xx'));
    finish(timeline.seek(200n));
    timeline.changeRule(parseRule('B36/S23'));
    expect(rescued(timeline)).toEqual([[picture('xx'), 0n]]);
  });

  test('of each world are rescued, even once they are past undoing', () => {
    const timeline = timelineOf(new Set(), { ...ROOMY, checkpointBytes: 0, undoBytes: 1 });
    for (const cells of [BLOCK, GLIDER]) {
      draw(timeline, cells);
      timeline.restart(patternStart({ board: toBoard(new Set()) }));
    }
    expect([timeline.hasUnsavedEdits, timeline.hasEarlierEdits]).toEqual([false, true]);
    expect(rescued(timeline)).toEqual([
      [GLIDER, 0n],
      [BLOCK, 0n],
    ]);
  });

  const rows = Array.from({ length: 12 }, (_, index) => picture('x'.repeat(index + 1)));

  function afterTwelveWorlds(budget) {
    const timeline = timelineOf(new Set(), budget);
    for (const row of rows) {
      draw(timeline, row);
      timeline.restart(patternStart({ board: toBoard(new Set()) }));
    }
    return timeline;
  }

  test('of every world that undo holds are rescued', () => {
    const timeline = afterTwelveWorlds({ ...ROOMY, checkpointBytes: 0 });
    expect(rescued(timeline)).toEqual(rows.map((row) => [row, 0n]).reverse());
  });

  test('of worlds that there was no room to keep are counted', () => {
    const worlds = [...afterTwelveWorlds({ ...ROOMY, undoBytes: 1 }).rescue()];
    expect([worlds.length, worlds.at(-1).message]).toEqual([9, expect.stringContaining('4 earlier worlds')]);
  });

  test('of every generation are rescued', () => {
    const timeline = timelineOf(new Set());
    for (let generation = 0n; generation < 12n; generation++) {
      finish(timeline.seek(generation));
      draw(timeline, picture('xx'));
    }
    expect(rescued(timeline)).toEqual(rows.map((_, index) => [picture('xx'), BigInt(11 - index)]));
  });

  test('are not lost to an edit at an earlier generation, and what both share is rescued once', () => {
    const timeline = timelineOf(new Set());
    for (const [generation, cells] of [
      [0n, picture('x')],
      [9n, BLOCK],
      [5n, GLIDER],
    ]) {
      finish(timeline.seek(generation));
      draw(timeline, cells);
    }
    expect(rescued(timeline)).toEqual([
      [GLIDER, 5n],
      [picture('x'), 0n],
      [BLOCK, 9n],
    ]);
  });

  test('are not lost to a change of rule at an earlier generation, and undoing brings them back', () => {
    const timeline = timelineOf(new Set());
    finish(timeline.seek(2n));
    draw(timeline, BLOCK);
    finish(timeline.seek(0n));
    timeline.changeRule(parseRule('B36/S23'));
    expect(rescued(timeline)).toEqual([[BLOCK, 2n]]);
    timeline.undo();
    expect([timeline.hasUnsavedEdits, timeline.hasEarlierEdits]).toEqual([true, false]);
    timeline.redo();
    expect([timeline.hasUnsavedEdits, timeline.hasEarlierEdits]).toEqual([false, true]);
  });
});
