import { LifeError, OutOfMemoryError, UsageError } from '../base/errors';
import { dimensions, shortened, withCommas } from '../base/numerals';
import { printable } from '../base/text';
import { createWorld } from '../engine/create-world';
import { advanceTo, type World } from '../engine/world';
import type { PictureFile } from '../export/write';
import { ruleString } from '../rules/rule-string';
import { withProgress } from '../terminal/progress';
import { print, printJson } from '../terminal/standard-streams';
import type { SoupRequest } from '../timeline/soup-start';
import type { Options } from './options/options';
import { requireStart, targetOf } from './options/start';
import type { Output, Runner } from './output';

/** `life advance`: goes to a generation without a screen, reports, and saves a pattern or a picture. */
export async function run(words: readonly string[], options: Options): Promise<void> {
  const output = await outputFor(options);
  const start = await requireStart('advance', words, options);
  const world = createWorld(start.snapshot, { memoryBytes: options.memoryBytes });
  const pattern = () => ({ ...start.credits, ...world.snapshot() });
  const target = targetOf(start, options);
  const goal = target ?? world.generation;
  const showing: Runner = (task) =>
    withProgress(task, () => `Generation ${shortened(world.generation)} of ${shortened(goal)}`);

  let picture: PictureFile | undefined;
  try {
    if (output?.kind === 'picture') picture = await output.draw(world, start.credits, target, showing);
    else showing(advanceTo(world, goal));
  } catch (error) {
    if (!(error instanceof OutOfMemoryError)) throw error;
    const path = world.generation > start.snapshot.generation ? options.output : undefined;
    const kept = path ? await (await import('./output')).saveBeside(path, pattern()) : '';
    throw new LifeError(
      `${error.message}\nIt got as far as generation ${shortened(world.generation)}.${kept}`,
    );
  }

  if (output?.kind === 'pattern') await output.save(pattern());
  if (options.json) printJson(jsonReport(world, start.soup, picture));
  else if (options.output !== '-') print(textReport(world, start.soup, options.output, picture));
}

async function outputFor(options: Options): Promise<Output | undefined> {
  if (options.format && !options.output)
    throw new UsageError('--format needs -o FILE, or -o - for standard output.');
  const output = options.output
    ? await (await import('./output')).outputTo(options.output, options)
    : undefined;
  if (options.cellSize && output?.kind !== 'picture')
    throw new UsageError('--cell-size needs a picture: -o FILE.png, .svg or .gif.');
  return output;
}

function jsonReport(world: World, soup?: SoupRequest, picture?: PictureFile) {
  const box = world.bounds();
  return {
    generation: String(world.generation),
    population: String(world.population()),
    rule: ruleString(world.rule, world.edges),
    bounds: box && {
      x: String(box.x),
      y: String(box.y),
      width: String(box.width),
      height: String(box.height),
    },
    seed: soup?.seed,
    picture: picture && { width: picture.width, height: picture.height, frames: picture.frames },
  };
}

function textReport(world: World, soup?: SoupRequest, savedTo?: string, picture?: PictureFile): string {
  const box = world.bounds();
  const rows = {
    Generation: withCommas(world.generation),
    Population: withCommas(world.population()),
    Rule: ruleString(world.rule, world.edges),
    Bounds: box ? `${dimensions(box)} at (${shortened(box.x)}, ${shortened(box.y)})` : 'none',
    Seed: soup?.seed,
    Picture:
      picture &&
      `${dimensions(picture)} pixels${picture.frames > 1 ? `, ${withCommas(picture.frames)} frames` : ''}`,
    Saved: savedTo && printable(savedTo),
  };
  const given = Object.entries(rows).filter(([, value]) => value !== undefined);
  return given.map(([label, value]) => `${label.padEnd(12)}${value}\n`).join('');
}
