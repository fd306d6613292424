// Keeps the last world for `life --resume`. docs/settings.md describes the file.
import { accessSync, constants, rmSync, truncateSync } from 'node:fs';
import { dirname, join } from 'node:path';
import * as v from 'valibot';
import { SYSTEM_CLOCK } from '../base/clock';
import { LifeError } from '../base/errors';
import { MEBIBYTE } from '../base/limits';
import { finish, runFor } from '../base/task';
import { printable } from '../base/text';
import type { Credits, Pattern } from '../formats/pattern';
import { readPattern } from '../formats/read';
import { TooLargeError } from '../formats/size-limits';
import { smallestFormat, writePattern } from '../formats/write';
import type { Pace } from '../player/pace';
import type { Notice } from '../player/playback-state';
import { isBounded } from '../rules/edges';
import type { ReadonlyWorld } from '../timeline/timeline';
import type { Camera } from '../view/camera';
import { CLOSEST_ZOOM, FARTHEST_ZOOM } from '../view/zoom';
import { attempt, explained } from './file-errors';
import { kindOf } from './paths';
import { readText } from './read-file';
import { replaceFile } from './replace-file';
import { ruleFinderIn } from './rule-files';
import { makeStateFolder, stateFolder } from './user-folders';

/** How the screen stood when it ended. */
export interface LastView {
  readonly camera: Camera;
  readonly pace: Pace;
  /** What the user should know of it, such as that a job was cut short. */
  readonly notice?: Notice;
}

const FILE_NAME = 'resume.json';
const VERSION = 1;

/** Quitting waits no longer than this for the world to be written out. */
const MAX_MS = 500;
const MAX_WORLD_BYTES = 16 * MEBIBYTE;
/** Room for the largest world and the largest rule file, with JSON's escapes. */
const LIMIT = { bytes: 4 * MAX_WORLD_BYTES, subject: 'a kept world' };

/** In a bounded world, merely gathering more cells than this would take too long. */
const MAX_BOUNDED_POPULATION = 8_000_000n;

const TOO_LARGE = 'The last world was too large to keep for --resume. Ctrl+S saves one of any size.';
const NOT_KEPT = 'The last world could not be kept for --resume.';

/** No coordinate or step comes near this many digits. */
const DECIMAL = v.pipe(v.string(), v.regex(/^-?\d{1,1000}$/), v.toBigint());

const STORED = v.object({
  version: v.literal(VERSION),
  /** RLE or macrocell, or null if the world was too large. */
  world: v.nullable(v.string()),
  ruleFile: v.optional(v.string()),
  view: v.object({
    x: DECIMAL,
    y: DECIMAL,
    zoom: v.pipe(v.number(), v.integer(), v.minValue(CLOSEST_ZOOM), v.maxValue(FARTHEST_ZOOM)),
  }),
  fps: v.pipe(v.number(), v.finite(), v.gtValue(0)),
  step: v.pipe(DECIMAL, v.minValue(1n)),
});

const LATER_VERSION = v.object({ version: v.pipe(v.number(), v.gtValue(VERSION)) });

function existingPath(): string | undefined {
  const folder = stateFolder();
  return folder && kindOf(join(folder, FILE_NAME)) && join(folder, FILE_NAME);
}

/** Keeps a world, or else returns what there is to tell of why not. */
export function keepForResume(world: ReadonlyWorld, credits: Credits, { camera, pace }: LastView): string[] {
  try {
    const path = join(makeStateFolder(), FILE_NAME);
    const stored: v.InferInput<typeof STORED> = {
      version: VERSION,
      world: textOf(world, credits) ?? null,
      ruleFile: world.rule.fileText,
      view: { x: String(camera.centre.x), y: String(camera.centre.y), zoom: camera.zoom },
      fps: pace.fps,
      step: String(pace.step),
    };
    explained(`Cannot save ${path}`, () => replaceFile(path, Buffer.from(JSON.stringify(stored))));
    return stored.world === null ? [TOO_LARGE] : [];
  } catch (error) {
    forgetOlderWorld();
    return [`${NOT_KEPT} ${(error as Error).message}`];
  }
}

/** For when the last world is not kept. An empty file says so, and takes no room on a full disk. */
export function forgetOlderWorld(): void {
  const path = existingPath();
  if (!path || kindOf(path) !== 'file') return;
  try {
    truncateSync(path);
  } catch {
    attempt(() => rmSync(path));
  }
}

/** Undefined if the world is too large. */
function textOf(world: ReadonlyWorld, credits: Credits): string | undefined {
  if (isBounded(world.edges) && world.population() > MAX_BOUNDED_POPULATION) return undefined;
  const pattern = { ...credits, ...world.snapshot() };
  const format = smallestFormat(pattern);
  try {
    const step = format && runFor(writePattern(pattern, format, MAX_WORLD_BYTES), MAX_MS, SYSTEM_CLOCK);
    return step?.done ? new TextDecoder().decode(step.value.content) : undefined;
  } catch (error) {
    if (error instanceof TooLargeError) return undefined;
    throw error;
  }
}

export function readResumed(): LastView & { pattern: Pattern } {
  const path = existingPath();
  if (!path) throw new LifeError('There is nothing to resume: a world is kept when the screen is quit.');
  const { world, ruleFile, view, fps, step } = readStored(path);
  if (world === null) throw new LifeError(TOO_LARGE);
  const findRule = ruleFile === undefined ? ruleFinderIn('.') : () => ({ text: ruleFile, source: path });
  return {
    pattern: finish(readPattern(world, path, findRule)),
    camera: { centre: { x: view.x, y: view.y }, zoom: view.zoom },
    pace: { fps, step },
    // Where nothing can be written, a later world could neither replace this one nor have it forgotten.
    ...(!isWritable(dirname(path)) && {
      notice: {
        tone: 'warning',
        text: `This may not be the last world: ${printable(path)} cannot be replaced.`,
      },
    }),
  };
}

function readStored(path: string): v.InferOutput<typeof STORED> {
  const text = readText(path, LIMIT);
  if (text === '') throw new LifeError(NOT_KEPT);
  const json: unknown = attempt(() => JSON.parse(text));
  if (v.is(LATER_VERSION, json))
    throw new LifeError(`${printable(path)} was written by a later version of life.`);
  const { success, output, issues } = v.safeParse(STORED, json, { abortEarly: true });
  if (success) return output;
  const field = v.getDotPath(issues[0]);
  throw new LifeError(
    `${printable(path)} is damaged${field ? ` at "${field}"` : ''}, and cannot be resumed.`,
  );
}

function isWritable(folder: string): boolean {
  try {
    accessSync(folder, constants.W_OK);
    return true;
  } catch {
    return false;
  }
}
