import { Cells } from '../engine/cells/cells';
import type { Edges } from '../engine/edges';
import type { Pattern } from '../engine/pattern';
import type { Rule } from '../engine/rules/rule';
import { checkFits, type Start } from '../engine/start';
import type { Snapshot, World } from '../engine/world';
import { Checkpoints } from './checkpoints';
import { Playhead } from './playhead';
import { type Change, firstSegment, lastEditOf, type Segment, type Stroke } from './segment';
import { UndoHistory } from './undo-history';

export interface TimelineBudget {
  readonly worldBytes: number;
  readonly checkpointBytes: number;
  /** With 0, nothing can be undone. */
  readonly undoBytes: number;
}

/** How long a rescue may replay to reach the last edit, in the rare case that no checkpoint holds it. */
const RESCUE_MS = 3000;

/** A world with a past: it can go to any generation since its start, be edited there, and have that undone. */
export class Timeline {
  readonly #playhead: Playhead;
  readonly #checkpoints: Checkpoints;
  readonly #history: UndoHistory;
  readonly #savedEdits = new WeakSet<Segment>();

  constructor(start: Start, { worldBytes, checkpointBytes, undoBytes }: TimelineBudget) {
    this.#checkpoints = new Checkpoints(checkpointBytes);
    this.#playhead = new Playhead(firstSegment(start), this.#checkpoints, worldBytes);
    this.#history = new UndoHistory(undoBytes);
  }

  /** The present, for reading. Only the timeline may change it. */
  get world(): Omit<World, 'advance' | 'paint' | 'restore'> {
    return this.#playhead.world;
  }

  /** The stretch of undisturbed evolution that the present is in. */
  get segment(): Segment {
    return this.#playhead.segment;
  }

  get start(): Start {
    return this.segment.start;
  }

  get hasUnsavedEdits(): boolean {
    return this.#unsavedStory() !== undefined;
  }

  /** The world with which the present segment began. */
  opening(): Snapshot {
    return this.#playhead.opening();
  }

  /** The present, as a file would hold it. */
  pattern(): Pattern {
    return { ...this.start.credits, ...this.world.snapshot() };
  }

  /** Works towards any generation since the start for about `budgetMs`, and says whether it is there. */
  seek(target: bigint, budgetMs = Infinity): boolean {
    return this.#playhead.seek(target, budgetMs);
  }

  /** Draws on the present. If it `continues` the last stroke, the two are undone together. */
  paint(stroke: Stroke, continues = false): void {
    checkFits(stroke.cells, this.world.edges);
    this.#change({ stroke }, true, continues);
  }

  clear(): void {
    const { generation, rule, edges } = this.world;
    this.#change({ snapshot: { cells: Cells.NONE, generation, rule, edges } }, true);
  }

  changeRule(rule: Rule, edges: Edges = this.world.edges): void {
    const snapshot = { ...this.world.snapshot(), rule, edges };
    checkFits(snapshot.cells, edges);
    this.#change({ snapshot }, false);
  }

  /** Begins again with another world. */
  restart(start: Start): void {
    const { last, world } = this.#playhead;
    const { generation } = world;
    const first = firstSegment(start);
    this.#playhead.tell(first, first.generation);
    this.#history.record(last, first, generation);
    if (this.#history.done.length === 0) this.#checkpoints.clear();
  }

  /** Takes back the last step, if there is one, and returns the generation to seek to see it gone. */
  undo(): bigint | undefined {
    const step = this.#history.undo();
    if (step) this.#playhead.tell(step.before, step.generation);
    return step?.generation;
  }

  redo(): bigint | undefined {
    const after = this.#history.redo()?.after;
    if (after) this.#playhead.tell(after, after.generation);
    return after?.generation;
  }

  /** Notes that the present, and so every edit up to it, is safe in a file. */
  markSaved(): void {
    const edit = lastEditOf(this.segment);
    if (edit) this.#savedEdits.add(edit);
  }

  /** Goes to the world as the latest unsaved edits left it, from which everything later follows. */
  rescue(): Pattern | undefined {
    const last = this.#unsavedStory();
    if (!last) return undefined;
    this.#playhead.tell(last, last.generation);
    this.seek(last.generation, RESCUE_MS);
    return this.pattern();
  }

  /** The present story if its edits are unsaved; or else the latest such that a new soup or file has replaced. */
  #unsavedStory(): Segment | undefined {
    const replaced = this.#history.done.filter(({ after }) => after.index === 0).map(({ before }) => before);
    return [...replaced, this.#playhead.last].findLast((last) => {
      const edit = lastEditOf(last);
      return edit && !this.#savedEdits.has(edit);
    });
  }

  #change(change: Change, isEdit: boolean, continues = false): void {
    const { segment: previous, last, world } = this.#playhead;
    const { generation } = world;
    const segment = {
      previous,
      index: previous.index + 1,
      generation,
      change,
      isEdit,
      start: previous.start,
    };
    this.#playhead.append(segment);
    this.#history.record(last, segment, generation, continues);
  }
}
