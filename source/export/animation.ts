// The frames of a GIF. The world is run twice: once to find the box round all of them, and once to draw them.

import { isMoving, type Motion } from '../analysis/motion';
import { type Box, type Point, union } from '../base/geometry';
import { gcd, min } from '../base/integers';
import { MAX_GENERATION } from '../base/limits';
import { during, type Task } from '../base/task';
import { advanceTo, type Snapshot, type World } from '../engine/world';
import { isBounded } from '../rules/edges';
import { hasMarks } from '../rules/states';
import { checkCount } from '../timeline/series';
import { replayAges } from '../view/age-replay';
import { agesOf, type Region } from '../view/dots';
import type { Palette } from '../view/palette';
import { type Scene, sceneOf } from '../view/scene';
import { GifWriter, MAX_GIF_FPS } from './encoders/gif';
import { FileParts } from './file-parts';
import { dotsOfFrame, framesToAge, replayOn } from './frames';
import { drawnBounds, type Framing, framingOf } from './framing';
import { findLoop } from './loop';
import { type CellStyle, MAX_FRAMES, type Picture, type PictureRequest } from './picture';

const DEFAULT_FRAMES = 100n;

/** About how much of the work on a GIF is done once its framing is known. */
const FRAMING_SHARE = 0.05;

/** Which generations an animation shows. */
interface Schedule {
  readonly start: Snapshot;
  readonly frames: number;
  readonly step: bigint;
  /** If the last frame may be less than a step after the one before, its generation. */
  readonly last?: bigint;
  /** If the frames lead back to the first, how the world repeats. */
  readonly loop?: Motion;
}

export function* writeAnimation(world: World, palette: Palette, request: PictureRequest): Task<Picture> {
  const { fps, credits } = request;
  const schedule = yield* scheduleOf(world.snapshot(), request);
  const framing = yield* during(0, FRAMING_SHARE, framingOfAll(world, schedule, request));
  const [gif, file] = [new GifWriter(framing, fps, credits), new FileParts(framing, request)];
  const drawing = drawFrames(world, schedule, framing, palette, (scene) => file.add(gif.frame(scene)));
  yield* during(FRAMING_SHARE, 1, drawing);
  file.add(gif.end());
  if (request.to === undefined) world.restore(schedule.start);
  const warnings =
    fps > MAX_GIF_FPS ? [`The GIF plays at ${MAX_GIF_FPS} fps, the most that viewers show.`] : [];
  return { content: file.joined(), ...framing.size, frames: schedule.frames, warnings };
}

/** Up to `to`; without that, one period, or else 100 frames. */
function* scheduleOf(start: Snapshot, { to, step, memoryBytes }: PictureRequest): Task<Schedule> {
  const loop = to === undefined ? yield* findLoop(start, memoryBytes) : undefined;
  if (loop) {
    const frames = loop.period / gcd(loop.period, Number(step % BigInt(loop.period)));
    if (frames <= MAX_FRAMES) return { start, frames, step, loop };
  }
  const last = to ?? min(start.generation + (DEFAULT_FRAMES - 1n) * step, MAX_GENERATION);
  const frames = checkCount({ first: start.generation, last, step }, MAX_FRAMES, 'GIF', 'frames');
  return { start, frames, step, last };
}

/** The framing that holds the cells of every frame. It is refused as soon as it is too large. */
function* framingOfAll(world: World, schedule: Schedule, style: CellStyle): Task<Framing> {
  const { start, frames, loop } = schedule;
  let bounds = start.board.bounds();
  let framing = framingOf(start.edges, bounds, style);
  for (let frame = 1; frame < frames && !isBounded(start.edges); frame++) {
    yield* advanceTo(world, generationOf(schedule, frame));
    // The trail of a spaceship under History has no end, so a loop lets it leave the picture.
    const box = loop ? world.bounds() : drawnBounds(world);
    if (box) {
      const { x, y } = cameraAt(schedule, frame);
      const seen: Box = { ...box, x: box.x - x, y: box.y - y };
      bounds = union(bounds ?? seen, seen);
      framing = framingOf(start.edges, bounds, style);
    }
    yield frame / frames;
  }
  return framing;
}

/** Runs the world from the start again, and hands over each frame in turn. */
function* drawFrames(
  world: World,
  schedule: Schedule,
  { region }: Framing,
  palette: Palette,
  add: (scene: Scene) => void,
): Task<void> {
  const { start, frames, loop } = schedule;
  const regionAt = (frame: number) => {
    const { x, y } = cameraAt(schedule, frame);
    return { ...region, corner: { x: region.corner.x + x, y: region.corner.y + y } };
  };
  // A loop is drawn from a later lap, so that the ages and trails of its first frame follow from its last.
  const ageing = loop ? framesToAge(region, palette) : 0;
  const first = frames * Math.max(Math.ceil(ageing / frames), lapsToLayTrail(schedule, region));
  const leadIn = Array.from({ length: ageing }, (_, at) => generationOf(schedule, first - ageing + at));
  world.restore(start);
  let ages = yield* replayAges(replayOn(world), leadIn, (at) => regionAt(first - ageing + at));
  for (let frame = first; frame < first + frames; frame++) {
    yield* advanceTo(world, generationOf(schedule, frame));
    const dots = dotsOfFrame(world, regionAt(frame), ages);
    ages = agesOf(dots);
    add(sceneOf(dots, palette));
    yield (frame + 1 - first) / frames;
  }
}

/** Under History, a spaceship's trail is complete once it crosses the picture, and it gains at least a cell a lap. */
function lapsToLayTrail({ start, loop }: Schedule, { width, height }: Region): number {
  if (!loop || !hasMarks(start.rule)) return 0;
  return isMoving(loop) ? Math.max(width, height) : 1;
}

function generationOf({ start, step, last }: Schedule, frame: number): bigint {
  const generation = start.generation + BigInt(frame) * step;
  return min(generation, last ?? generation);
}

/** The camera keeps up with a spaceship in whole cells, so the end of the loop is a move like any other. */
function cameraAt({ step, loop }: Schedule, frame: number): Point {
  const along = (shift = 0) => (BigInt(shift * frame) * step) / BigInt(loop?.period ?? 1);
  return { x: along(loop?.dx), y: along(loop?.dy) };
}
