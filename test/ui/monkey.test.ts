import { stripVTControlCharacters } from 'node:util';
import fc from 'fast-check';
import stringWidth from 'string-width';
import { expect, test } from 'vitest';
import { LifeError } from '../../source/base/errors';
import { finish } from '../../source/base/task';
import { parseEdges } from '../../source/rules/edges';
import { parseRuleString } from '../../source/rules/rule-string';
import { LineStream } from '../../source/terminal/ink-streams';
import { soupStart } from '../../source/timeline/soup-start';
import { mount, named, soup } from '../support/app';
import { BUTTONS, ctrl, drag, KEYS, mouse, pasted } from '../support/keys';
import { boardToStates } from '../support/reference';
import { until } from '../support/until';

const BURSTS_PER_MODE = Number(process.env.BURSTS ?? 5);
const USUAL_SIZE = { columns: 80, rows: 24 };
const PASTES = [
  'bo$2bo$3o!',
  'x = 1, y = 1, rule = B36/S23\ro!',
  '60o!',
  'x = 0, y = 0\r!',
  'q q',
  '',
  '漢字🦠\x1b[2J',
];
const ANSWERS = [
  'g100\r',
  'g-7\r',
  'Rhighlife\r',
  'RB3/S23:K40*,30\r',
  'RB3/S23:T0,0\r',
  'RB3/S23:T0,40\r',
  'Rbrians-brain\rN',
  'Rlifehistory\t',
  'Rwireworld\r',
  'RB0123/S01\r',
  'RR2,C0,M1,S5..9,B7..8,NM\r',
  `${ctrl('o')}${ctrl('u')}saved\r`,
  'pgun\r',
  `${ctrl('o')}life\t\r`,
];

const anySpot = fc.tuple(fc.nat(110), fc.nat(40));
const anyButton = fc.constantFrom(...Object.values(BUTTONS));
const anyInput = fc.oneof(
  {
    weight: 8,
    arbitrary: fc.constantFrom(
      ...' .,ngrNwasdhjkl+=-fFeeCp<>xyuuYRti?q19écGvvmMK%[]{}PWD02',
      ...[...'rsoua'].map(ctrl),
    ),
  },
  { weight: 5, arbitrary: fc.constantFrom(...Object.values(KEYS)) },
  { weight: 3, arbitrary: fc.constantFrom(KEYS.escape, KEYS.enter) },
  {
    weight: 2,
    arbitrary: fc.tuple(anyButton, anySpot).map(([button, position]) => mouse(button, ...position)),
  },
  { weight: 1, arbitrary: fc.tuple(fc.nat(2), anySpot, anySpot).map((gesture) => drag(...gesture)) },
  { weight: 1, arbitrary: fc.constantFrom(...PASTES.map(pasted), ...ANSWERS) },
  { weight: 1, arbitrary: fc.string({ unit: 'binary-ascii', maxLength: 4 }) },
);
const anySide = (most) => fc.oneof(fc.integer({ min: 1, max: 5 }), fc.integer({ min: 1, max: most }));
/** ink-testing-library's window is 100 columns wide. */
const anySize = fc.record({ columns: anySide(100), rows: anySide(36) });
const anyBurst = fc.record({
  inputs: fc.array(anyInput, { minLength: 1, maxLength: 8 }),
  size: fc.oneof({ weight: 6, arbitrary: fc.constant(undefined) }, { weight: 1, arbitrary: anySize }),
});

function linesOf(bands) {
  return bands.flatMap((band) =>
    typeof band === 'string'
      ? stripVTControlCharacters(band)
      : Array(band.rows).fill('.'.repeat(band.columns)),
  );
}

function expectSound(lines, { columns, rows }, ascii) {
  expect(lines).toHaveLength(rows);
  expect(lines.filter((line) => stringWidth(line.trimEnd()) > columns)).toEqual([]);
  expect(lines.join('')).not.toMatch(ascii ? /[^ -~]/ : /\p{Cc}/u);
  if (columns >= 40) expect(lines[Math.max(rows - 2, 0)]).toMatch(/(Running|Paused) +Gen \d\S* +Pop \d/);
}

const SAVE_AS = ctrl('s') + ctrl('u');

/** For each mode, keys that lead to it from watching, and what then shows. */
const MODES = [
  ['c', 'will be born'],
  ['e', ' EDIT '],
  [ctrl('a'), ' SELECT '],
  [pasted('o!'), ' HOLDING '],
  [`${ctrl('a')}m`, ' MOVING '],
  ['g', 'Go to generation'],
  ['p', '- Patterns -'],
  [`${ctrl('o')}${ctrl('u')}saved\r`, '- saved -'],
  ['R', '- Rule -'],
  ['?', '- Help -'],
  ['i', 'Box now'],
  ['e\rq', 'saving your edits'],
  ['e\rNq', "earlier world's edits"],
  [`${SAVE_AS}saved/gun.rle\r`, 'Replace saved/gun.rle'],
];

function soupUnder(text) {
  const { rule, edges = parseEdges('T30,20') } = parseRuleString(text);
  return finish(soupStart({ width: 30, height: 20, seed: 1 }, rule, edges));
}

test.each([
  ['a torus in pixels', () => soup(30, 20, 35), { colorLevel: 3, graphics: 'pixels' }],
  ['the plane, short of memory', () => named('acorn'), { colorLevel: 1, replayBytes: 0, analysisBytes: 0 }],
  ['a tiny world in ASCII', () => soup(3, 2, 50, 'P3,2'), { isAscii: true }],
  ['Generations', () => soupUnder('star-wars'), { colorLevel: 3 }],
  ['Larger than Life', () => soupUnder('bosco'), { colorLevel: 2, graphics: 'blocks' }],
  ['a rule table', () => soupUnder('langtons-ant'), { colorLevel: 0 }],
  ['History', () => soupUnder('lifehistory'), { colorLevel: 3, graphics: 'pixels' }],
  ['a rule with B0', () => soupUnder('B0123/S01'), { colorLevel: 2 }],
  ["Wolfram's rule in a tube", () => soupUnder('W30:T0,20'), { colorLevel: 3 }],
])(
  'on %s, random keys, mouse reports, pastes and resizes break nothing in any mode, and can be undone',
  async (name, begin, settings) => {
    let bands;
    const lines = new LineStream((written) => {
      bands = written;
    });
    const start = begin();
    const app = await mount(start, { ...settings, size: USUAL_SIZE, painter: lines.newSlot });
    app.files
      .set('saved/gun.rle', named('gosper glider gun').snapshot)
      .set('saved/bad.rle', new LifeError('Bad.'));
    const states = () => boardToStates(app.timeline.world.snapshot().board);
    const screen = () => linesOf(bands).join('\n').replaceAll('─', '-');
    const first = states();
    lines.write(app.ink.lastFrame());
    app.ink.stdout.write = (output) => lines.write(output);
    app.host.listener({ type: 'pixels', characterSize: { width: 4, height: 8 } });

    for (const [round, [keys, sign]] of MODES.entries()) {
      let size = USUAL_SIZE;
      await app.send(keys);
      await until(() => expect(screen()).toContain(sign));

      const seed = fc.readConfigureGlobal().seed + MODES.length * name.length + round;
      for (const burst of fc.sample(anyBurst, { numRuns: BURSTS_PER_MODE, seed })) {
        size = burst.size ?? size;
        if (burst.size) app.host.listener({ type: 'resize', size });
        await app.send(...burst.inputs);
        expectSound(linesOf(bands), size, settings.isAscii);
      }

      app.host.listener({ type: 'resize', size: USUAL_SIZE });
      await app.send(...Array(5).fill(KEYS.escape), 'e', KEYS.escape);
      while (!screen().includes('nothing to undo')) await app.send('uuuu');
      await app.send('r');
      await until(() => expect(states()).toEqual(first));
      expect(app.timeline.start).toBe(start);
    }
  },
);
