import type { Clock } from '../base/clock';
import { type Box, encloses } from '../base/geometry';
import { runFor, type Task, unlessOutOfMemory } from '../base/task';
import type { Snapshot } from '../engine/world';
import { boxOf } from '../rules/edges';
import { liveCells } from '../rules/states';
import { PopulationLog } from '../timeline/population-log';
import type { Segment } from '../timeline/segment';
import type { Timeline } from '../timeline/timeline';
import { activityNear } from '../view/activity';
import { generationsToAge, type Replay, replayAges } from '../view/age-replay';
import type { AgeUpdate } from '../view/ages';
import {
  agesOf,
  boxOfRegion,
  type Dots,
  type DotValues,
  densitiesIn,
  dotsIn,
  isSameRegion,
  type Region,
  valuesIn,
} from '../view/dots';
import { forecastOf } from '../view/forecast';
import { ScratchWorld } from '../view/scratch-world';
import type { Frame } from './playback-state';

/** What the screen wants to be shown. */
export interface View {
  readonly region: Region;
  /** Whether each cell's count of neighbours and next state are wanted too. */
  readonly hasForecast?: boolean;
  /** Whether dots are to be shaded by how full they are, and not by age or state. */
  readonly hasDensities?: boolean;
  /** A box whose population is wanted. */
  readonly selection?: Box;
}

export interface FrameBudget {
  /** For the ages of the latest frames. */
  readonly agesBytes: number;
  /** For a second world, on which the past is replayed or the future tried. */
  readonly replayBytes: number;
}

const KEPT_FRAMES = 128;

/** Ages are rebuilt before the frame is shown if that takes no longer than this... */
const PROMPT_REBUILD_MS = 20;

/** ...and otherwise while paused, unless it takes longer than this in all. */
const MAX_REBUILD_MS = 250;

/** In a world with more cells than this, even one replayed generation or a search for its box may hold up keys. */
const LARGE_WORLD_CELLS = 2n ** 22n;

/** Makes the frames and dots of a timeline's present, and keeps the ages and populations of earlier ones. */
export class FrameSource {
  frame: Frame;
  dots: Dots;
  populations: PopulationLog;
  readonly #timeline: Timeline;
  readonly #budget: FrameBudget;
  readonly #clock: Clock;
  readonly #scratch: ScratchWorld;
  #view: View;
  #segment: Segment;
  #kept: { readonly segment: Segment; readonly generation: bigint; readonly ages: DotValues }[] = [];
  #snapshot?: Snapshot;
  #selected?: { readonly box: Box; readonly population: bigint };
  #rebuilding?: { readonly task: Task<void>; leftMs: number };

  constructor(timeline: Timeline, view: View, budget: FrameBudget, clock: Clock) {
    this.#timeline = timeline;
    this.#view = view;
    this.#budget = budget;
    this.#clock = clock;
    this.#scratch = new ScratchWorld({ memoryBytes: budget.replayBytes, clock });
    this.#segment = timeline.segment;
    this.populations = new PopulationLog(timeline.start.snapshot.generation);
    this.frame = this.#describePresent();
    this.dots = this.#draw('edit');
  }

  /** Whether the frame is of the world as it is now. During a replay it is not. */
  get isCurrent(): boolean {
    return (
      this.#segment === this.#timeline.segment && this.frame.generation === this.#timeline.world.generation
    );
  }

  get isRebuildingAges(): boolean {
    return this.#rebuilding !== undefined && this.isCurrent;
  }

  /** The world of the frame, which must be current. It is taken once for each frame at most. */
  snapshot(): Snapshot {
    this.#snapshot ??= this.#timeline.world.snapshot();
    return this.#snapshot;
  }

  /** The exact box round the live cells, or during a replay, the frame's. */
  liveBox(): Box | null {
    return this.isCurrent ? this.#timeline.world.bounds() : this.frame.bounds;
  }

  /** The box round what is going on in and near a view, which leaves out the spaceships. */
  activityNear(view: Box): Box | null {
    return this.isCurrent ? activityNear(this.#timeline.world, view, this.#scratch) : null;
  }

  get selectedPopulation(): bigint | undefined {
    const box = this.#view.selection;
    if (box && box !== this.#selected?.box && this.isCurrent) {
      const { board, rule } = this.snapshot();
      this.#selected = { box, population: liveCells(board.crop(box), rule).population() };
    }
    return box && this.#selected?.population;
  }

  /** Shows the present. If that is discontinuous, its ages are recalled from when it was last shown, or rebuilt. */
  show(isDiscontinuous: boolean): void {
    const { segment, world, start } = this.#timeline;
    const last = this.frame;
    if (start !== last.start)
      [this.populations, this.#kept] = [new PopulationLog(start.snapshot.generation), []];
    this.#segment = segment;
    this.#rebuilding = this.#snapshot = this.#selected = undefined;
    this.frame = this.#describePresent();

    if (start === last.start && !isDiscontinuous) {
      this.dots = this.#draw(world.generation === last.generation ? 'edit' : 'step', agesOf(this.dots));
      return;
    }
    const kept = this.#kept.findLast(
      (past) => past.segment === segment && past.generation === world.generation,
    );
    this.dots = this.#draw(this.#isAtStart ? 'edit' : 'unknown', kept?.ages);
    if (!kept || !isSameRegion(kept.ages.region, this.#view.region)) this.#beginRebuilding(PROMPT_REBUILD_MS);
  }

  setView(view: View): void {
    const old = this.#view;
    this.#view = view;
    const isSameKind = view.hasForecast === old.hasForecast && view.hasDensities === old.hasDensities;
    if (isSameKind && isSameRegion(view.region, old.region)) return;
    const { region } = view;
    if (this.isCurrent) {
      this.frame = { ...this.frame, bounds: this.#bounds(this.frame.population) };
      this.dots = this.#draw(this.#isAtStart ? 'edit' : 'unknown', agesOf(this.dots));
      // A pan keeps most ages, and comes many times a second.
      this.#beginRebuilding(region.scale === old.region.scale ? 0 : PROMPT_REBUILD_MS);
    } else {
      const { region: shown, states, ages, densities } = this.dots;
      const moved = (values: Uint8Array) => valuesIn(region, { region: shown, values });
      this.dots = {
        region,
        states: moved(states),
        ages: moved(ages),
        densities: densities && moved(densities),
      };
    }
  }

  rebuildAges(budgetMs: number): void {
    const rebuilding = this.#rebuilding;
    if (!rebuilding) return;
    const start = this.#clock.now();
    const { done } = runFor(rebuilding.task, budgetMs, this.#clock);
    rebuilding.leftMs -= this.#clock.now() - start;
    if (done || rebuilding.leftMs <= 0) this.#rebuilding = undefined;
  }

  get #isAtStart(): boolean {
    return this.frame.generation === this.frame.start.snapshot.generation;
  }

  #describePresent(): Frame {
    const { world, start, segment } = this.#timeline;
    const { generation, rule, edges } = world;
    const population = world.population();
    this.populations.record(generation, population);
    const bounds = this.#bounds(population);
    const recentPopulations = this.populations.recent.map((past) => past.population);
    return {
      generation,
      population,
      bounds,
      rule,
      edges,
      start,
      credits: segment.credits,
      recentPopulations,
    };
  }

  #bounds(population: bigint): Frame['bounds'] {
    const { world } = this.#timeline;
    const box = boxOf(world.edges);
    const isWholeEnough =
      box && (box.width * box.height > LARGE_WORLD_CELLS || encloses(boxOfRegion(this.#view.region), box));
    return isWholeEnough && population > 0n ? box : world.bounds();
  }

  /** Draws the present, and keeps its ages. */
  #draw(update: AgeUpdate, earlierAges?: DotValues): Dots {
    const { world, segment } = this.#timeline;
    const { generation } = world;
    const { region, hasForecast, hasDensities } = this.#view;
    if (hasDensities) return densitiesIn(world, region);
    const dots = dotsIn(world, region, update, earlierAges);
    const room = Math.min(Math.floor(this.#budget.agesBytes / Math.max(dots.ages.length, 1)), KEPT_FRAMES);
    // A pan or an edit draws the same generation many times, which must not push the others out.
    if (update !== 'step')
      this.#kept = this.#kept.filter((past) => past.segment !== segment || past.generation !== generation);
    this.#kept.push({ segment, generation, ages: agesOf(dots) });
    this.#kept.splice(0, this.#kept.length - room);
    return hasForecast ? { ...dots, forecast: forecastOf(world, region, this.#scratch) } : dots;
  }

  #beginRebuilding(promptMs: number): void {
    const { population, rule, edges } = this.frame;
    const box = boxOf(edges);
    const isLarge =
      population > LARGE_WORLD_CELLS || (box !== null && box.width * box.height > LARGE_WORLD_CELLS);
    // Only a world of two states is coloured by age.
    const isWorthwhile = rule.states === 2 && !this.#view.hasDensities && !isLarge && !this.#isAtStart;
    this.#rebuilding = isWorthwhile ? { task: this.#replayAges(), leftMs: MAX_REBUILD_MS } : undefined;
    if (promptMs > 0) this.rebuildAges(promptMs);
  }

  *#replayAges(): Task<void> {
    const { generation, start } = this.frame;
    const replay: Replay = (generations, visit) =>
      this.#timeline.replay(generations, this.#budget.replayBytes, visit);
    const generations = generationsToAge(generation, start.snapshot.generation);
    const ages = yield* unlessOutOfMemory(replayAges(replay, generations, () => this.#view.region));
    if (ages) this.dots = this.#draw('step', ages);
  }
}
