import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Decoder } from '../../source/terminal/decoder';
import { pasted } from '../support/keys';

const key = (sequence) => ({ type: 'key', sequence });
const pointer = (gesture, button, column, row) => ({ type: 'pointer', gesture, button, column, row });

const ANSWERS = ['\x1b_Gi=31;OK\x1b\\', '\x1b[6;16;8t', '\x1b[?1;0;256S', '\x1b[1;3R', '\x1b[?62;4c'];

const CASES = [
  ['keys that arrive together', 'jjq', [key('j'), key('j'), key('q')]],
  ['a character beyond 16 bits', '🦠', [key('🦠')]],
  ['arrows in both spellings', '\x1b[A\x1bOB\x1b[1;2C', [key('\x1b[A'), key('\x1bOB'), key('\x1b[1;2C')]],
  ['Backspace apart from Delete', '\x7f\x1b[3~', [key('\b'), key('\x1b[3~')]],
  ['a status answer', '\x1b[0n', [{ type: 'status' }]],
  [
    'a press and a release',
    '\x1b[<0;5;3M\x1b[<0;5;3m',
    [pointer('press', 'left', 4, 2), pointer('release', 'left', 4, 2)],
  ],
  ['a drag with the right button', '\x1b[<34;300;1M', [pointer('drag', 'right', 299, 0)]],
  ['a hover', '\x1b[<35;1;1M', [pointer('hover', 'left', 0, 0)]],
  ['the wheel', '\x1b[<64;2;2M', [pointer('wheelUp', 'left', 1, 1)]],
  [
    'a paste, with keys and sequences in it',
    pasted('q\x1b[A\r\x03'),
    [{ type: 'paste', text: 'q\x1b[A\r\x03' }],
  ],
  [
    'the background colour',
    '\x1b]11;rgb:ffff/8080/0000\x1b\\',
    [{ type: 'background', color: [255, 128, 0] }],
  ],
  [
    "urxvt's colour report, which ends in a bare ESC, before a sequence and before a key",
    '\x1b]11;rgb:0000/0000/0000\x1b\x1b[0n\x1b]11;rgba:f/8/0/f\x1bq',
    [
      { type: 'background', color: [0, 0, 0] },
      { type: 'status' },
      { type: 'background', color: [255, 136, 0] },
      key('q'),
    ],
  ],
  ['a sequence after a string that never ended', '\x1b]lost\x1b[0n', [{ type: 'status' }]],
  ['the keypad in application mode', '\x1bOp\x1bOy\x1bOk\x1bO2m\x1bOn\x1bOX\x1bOM', [...'09+-.=\r'].map(key)],
  [
    "rxvt's modified keys, and the key after them",
    '\x1b[3^\x1bOa\x1b[2$q',
    [...Array(3).fill({ type: 'otherKey' }), key('q')],
  ],
  [
    'answers about graphics and the cursor',
    ANSWERS.join(''),
    ANSWERS.map((sequence) => ({ type: 'answer', sequence })),
  ],
  ['function keys as no key in particular', '\x1b[1;5P\x1b[25;5~\x1bOP', Array(3).fill({ type: 'otherKey' })],
  ['nothing of unknown answers', '\x1b[?2026;2$y\x1bP!|q\x1b\\', []],
  ["the terminal's name", '\x1bP>|kitty(0.41.1)\x1b\\', [{ type: 'name', name: 'kitty(0.41.1)' }]],
  ['nothing of a sideways wheel or an old mouse report', '\x1b[<66;2;2M\x1b[M qq', []],
];

test.each(CASES)('it reads %s', (_, text, inputs) => {
  expect(new Decoder().push(text)).toEqual(inputs);
});

test('it reads the same however the input is split', () => {
  const anyCuts = fc.infiniteStream(fc.integer({ min: 1, max: 9 }));
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...CASES)), anyCuts, (cases, lengths) => {
      const decoder = new Decoder();
      const rest = [...cases.map(([, text]) => text).join('')];
      const inputs = [];
      while (rest.length > 0) inputs.push(...decoder.push(rest.splice(0, lengths.next().value).join('')));
      expect(inputs).toEqual(cases.flatMap(([, , expected]) => expected));
    }),
  );
});

test('Escape is a key only once nothing has followed it', () => {
  const decoder = new Decoder();
  expect(decoder.push('\x1b')).toEqual([]);
  expect(decoder.flush()).toEqual([key('\x1b[27u')]);
});

test('Escape and a letter that arrive together are two keys', () => {
  expect(new Decoder().push('\x1bq')).toEqual([key('\x1b[27u'), key('q')]);
});

test('a sequence that is given up on does not swallow the next key', () => {
  const decoder = new Decoder();
  decoder.push('\x1b[1;');
  expect([...decoder.flush(), ...decoder.push('q')]).toEqual([key('q')]);
});

test('a colour report that ends in a bare ESC is read when nothing follows it', () => {
  const decoder = new Decoder();
  const inputs = [...decoder.push('\x1b]11;rgb:ff/ff/ff\x1b'), ...decoder.flush()];
  expect(inputs).toEqual([{ type: 'background', color: [255, 255, 255] }]);
});

test.each([1, 5, 12])('a pause after byte %d of a colour report does not turn the rest into keys', (cut) => {
  const [decoder, report] = [new Decoder(), '\x1b]11;rgb:ff/ff/ff\x07'];
  decoder.push(report.slice(0, cut));
  decoder.flush();
  expect(decoder.push(report.slice(cut))).toEqual([{ type: 'background', color: [255, 255, 255] }]);
});

test('a pause in a paste does not turn the rest of it into keys', () => {
  const decoder = new Decoder();
  const inputs = [...decoder.push('\x1b[200~one'), ...decoder.flush(), ...decoder.push(' quit\x1b[201~')];
  expect(inputs).toEqual([{ type: 'paste', text: 'one quit' }]);
});

test('Ctrl+C gives up a paste whose end has been lost', () => {
  const decoder = new Decoder();
  const inputs = [...decoder.push('\x1b[200~one'), ...decoder.flush(), ...decoder.push('\x03')];
  expect([...inputs, ...decoder.push('q')]).toEqual([key('\x03'), key('q')]);
});
