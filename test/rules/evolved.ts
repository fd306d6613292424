import { readFileSync } from 'node:fs';
import { finish } from '../../source/base/task';
import { createWorld } from '../../source/engine/create-world';
import { advanceTo } from '../../source/engine/world';
import { patternStart } from '../../source/timeline/start';
import { read, written } from '../formats/samples';

export const snapshotOf = (rule, body) =>
  patternStart(read(`x = 0, y = 0, rule = ${rule}\n${body}`)).snapshot;

export function worldAfter(rule, body, generations) {
  const world = createWorld(snapshotOf(rule, body));
  finish(advanceTo(world, BigInt(generations)));
  return world;
}

/** The body of an RLE, some generations later. */
export function evolved(rule, body, generations) {
  const text = written(worldAfter(rule, body, generations).snapshot(), 'rle');
  return text.replace(/^[#x].*|\n/gm, '');
}

/** Random soups and what Golly makes of them: a rule, a start, a count of generations and an end. */
export function soupsIn(file) {
  const [, ...rows] = readFileSync(new URL(file, import.meta.url), 'utf8')
    .trim()
    .split('\n');
  return rows.map((row) => row.split('\t'));
}
