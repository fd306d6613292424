import { expect, test } from 'vitest';
import { finish } from '../../source/base/task';
import { drawing } from '../../source/cells/board';
import { LIFE } from '../../source/rules/rule-string';
import { backfillPopulations, PopulationLog } from '../../source/timeline/population-log';
import { patternStart } from '../../source/timeline/start';
import { Timeline } from '../../source/timeline/timeline';
import { picture, step, toBoard, toCells } from '../support/reference';

const R_PENTOMINO = picture('.xx xx. .x.');
const BLOCK = picture('xx xx', 200, 0);

/** A run that was drawn on at generation 100, and of which only generation 300 was seen. */
function jumped() {
  const budget = { worldBytes: 2 ** 24, checkpointBytes: 2 ** 24, undoBytes: 2 ** 24 };
  const timeline = new Timeline(patternStart({ board: toBoard(R_PENTOMINO) }), budget);
  finish(timeline.seek(100n));
  timeline.edit(drawing(toCells(BLOCK), 1));
  finish(timeline.seek(300n));
  const log = new PopulationLog(0n);
  log.record(300n, timeline.world.population());
  return { timeline, log };
}

test('a backfill fills in what a jump passed over, edits included, and leaves the timeline alone', () => {
  const expected = [];
  for (let generation = 0n, cells = R_PENTOMINO; generation <= 300n; generation++) {
    if (generation === 100n) cells = new Set([...cells, ...BLOCK]);
    expected.push(cells.size);
    cells = step(cells, LIFE);
  }
  const { timeline, log } = jumped();
  Array.from(backfillPopulations(timeline, log, 2 ** 24));
  expect(log.graph()).toMatchObject({ peaks: expected, isSampled: false });
  expect(timeline.world.generation).toBe(300n);
});

test('without the memory for a world, it leaves the gap', () => {
  const { timeline, log } = jumped();
  Array.from(backfillPopulations(timeline, log, 0));
  expect(log.graph().isSampled).toBe(true);
});
