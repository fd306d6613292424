import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import AdmZip from 'adm-zip';
import { afterEach, beforeEach, describe, expect, test } from 'vitest';
import { finish } from '../../source/base/task';
import { completePath, kindToOpen, listFolder, listingFolderOf } from '../../source/storage/folders';
import { openPatternFile, openStreamed, savePatternFile } from '../../source/storage/pattern-files';
import { readRule } from '../../source/storage/rule-files';
import { checkSavable } from '../../source/storage/save-file';
import { toSet } from '../support/reference';

const [GLIDER, BLINKER] = ['x = 3, y = 3\nbo$2bo$3o!\n', '3o!\n'];
const UNDER_MINE = 'x = 1, y = 1, rule = Mine\nA!\n';
const tableOf = (states) => `n_states:${states}\nneighborhood:oneDimensional\nsymmetries:none\n0,1,0,1\n`;
const ruleOf = (states) => `@RULE Mine\n@TABLE\n${tableOf(states)}`;

let root = '';
beforeEach(() => {
  root = mkdtempSync(join(tmpdir(), 'life-zips-'));
});
afterEach(() => rmSync(root, { recursive: true }));

const at = (path) => `${root}/${path}`;
const open = (path, opening?) => finish(openPatternFile(at(path), opening));
const cellsOf = (pattern) => toSet(pattern.board.occupied).size;

/** `change` may spoil the bytes. It is told where the first member's header in the directory starts. */
function zip(members, change?, name = 'a.zip') {
  const archive = new AdmZip(undefined, { noSort: true });
  for (const [index, [member, content]] of Object.entries(members).entries())
    archive.addFile(String(index), Buffer.from(content)).entryName = member;
  const bytes = archive.toBuffer();
  change?.(bytes, bytes.indexOf('PK\x01\x02'));
  writeFileSync(at(name), bytes);
  return bytes;
}

const [FLAGS, METHOD, SIZE] = [8, 10, 24];
const LOCAL_CRC = 14;

describe('a zip of one pattern', () => {
  test.each([
    ['scripts', { 'run.lua': `g.parse("${BLINKER}")`, 'run.py': GLIDER }],
    ["macOS's additions", { '__MACOSX/in/._g.rle': '\0\x05\x16\x07', 'in/.DS_Store': '\0' }],
    [
      'notes',
      { 'README.txt': `Try this:\n${GLIDER}`, 'notes.txt': 'Found in May.', LICENSE: 'Use it freely.' },
    ],
  ])('opens it, in spite of %s', (_, others) => {
    zip({ 'in/g.rle': GLIDER, ...others });
    expect([cellsOf(open('a.zip')), kindToOpen(at('a.zip'))]).toEqual([5, 'zipped']);
  });

  test('opens under any name, from a pipe, and with its member gzipped', () => {
    const bytes = zip({ 'g.rle.gz': gzipSync(GLIDER) }, undefined, 'download');
    expect([open('download'), finish(openStreamed(bytes, 'standard input'))].map(cellsOf)).toEqual([5, 5]);
  });

  test('unpacks nothing, wherever a name leads', () => {
    zip({ '../out.rle': GLIDER });
    expect([cellsOf(open('a.zip')), readdirSync(root)]).toEqual([5, ['a.zip']]);
  });

  test('is read anew when it changes', () => {
    zip({ 'g.rle': GLIDER });
    open('a.zip');
    zip({ 'g.rle': BLINKER });
    expect(cellsOf(open('a.zip'))).toBe(3);
  });
});

describe("a zip's rule files", () => {
  test.each([
    ['in another folder', { 'Rules/Mine.rule': ruleOf(3) }],
    ['in the older form', { 'Mine.table': tableOf(3) }],
    [
      'nearest to the pattern',
      { 'other/Mine.rule': ruleOf(4), 'in/Mine.rule': ruleOf(3), 'Mine.rule': ruleOf(5) },
    ],
  ])('are found %s', (_, rules) => {
    zip({ 'in/p.rle': UNDER_MINE, ...rules });
    expect(open('a.zip').rule.states).toBe(3);
  });

  test('come before one beside the zip, which serves if there is none', () => {
    writeFileSync(at('Mine.rule'), ruleOf(4));
    zip({ 'p.rle': UNDER_MINE, 'Mine.rule': ruleOf(3) });
    zip({ 'p.rle': UNDER_MINE }, undefined, 'b.zip');
    expect([open('a.zip').rule.states, open('b.zip').rule.states]).toEqual([3, 4]);
  });

  test('may be given by name or by path', () => {
    zip({ 'r/Mine.rule': ruleOf(3) });
    const rules = [readRule('Mine', at('a.zip/in')), readRule(at('a.zip/r/Mine.rule:T9,9'), '.')];
    expect(rules.map(({ rule, edges }) => [rule.states, edges?.width])).toEqual([
      [3, undefined],
      [3, 9],
    ]);
  });
});

describe('a zip of several patterns', () => {
  beforeEach(() => {
    zip({
      'in/p10.rle': GLIDER,
      'in\\p2.rle': BLINKER,
      'caf\u0065\u0301.txt': '.O.\nOOO\n',
      'Mine.rule': ruleOf(3),
    });
  });

  test('names them, and opens the one that a path leads to', () => {
    expect(() => open('a.zip')).toThrow(/holds 3 patterns.*\ncafé\.txt, in\/p2\.rle, in\/p10\.rle$/);
    expect(['a.zip/in/p2.rle', 'a.zip/café.txt'].map((path) => cellsOf(open(path)))).toEqual([3, 4]);
    expect(() => open('a.zip/in/p3.rle')).toThrow(/p3\.rle is not in the zip.*in\/p2\.rle/s);
  });

  test('is a folder with one list', () => {
    zip({ 'g.rle': GLIDER }, undefined, 'one.zip');
    const names = (path) => listFolder(at(path)).map(({ name }) => name);
    expect(names('')).toEqual(['../', 'a.zip/', 'one.zip']);
    expect(names('a.zip')).toEqual(['../', 'café.txt', 'in/p2.rle', 'in/p10.rle']);
    expect(names('a.zip/in/')).toEqual(['../', 'p2.rle', 'p10.rle']);
    expect(['a.zip', 'a.zip/in', 'a.zip/in/p2.rle'].map(at).map(kindToOpen)).toEqual([
      'folder',
      'folder',
      'zipped',
    ]);
    expect(['one.zip', 'a.zip/in/p2.rle'].map(at).map(listingFolderOf)).toEqual([at(''), at('a.zip/')]);
    expect(completePath(at('a.zip/in/p1')).text).toBe(at('a.zip/in/p10.rle'));
  });

  test.each(['a.zip', 'a.zip/in/p2.rle', 'a.zip/new.rle'])('is never saved into, as %s', (path) => {
    const before = readFileSync(at('a.zip'));
    expect(() => checkSavable(at(path))).toThrow('Nothing is saved into a zip');
    expect(() => finish(savePatternFile(at(path), open('a.zip/in/p2.rle')))).toThrow(
      'Nothing is saved into a zip',
    );
    expect(readFileSync(at('a.zip'))).toEqual(before);
  });
});

test('a folder whose name ends in .zip is a folder', () => {
  mkdirSync(at('a.zip'));
  writeFileSync(at('a.zip/g.rle'), GLIDER);
  expect([kindToOpen(at('a.zip/g.rle')), cellsOf(open('a.zip/g.rle'))]).toEqual(['file', 5]);
});

describe('a refusal', () => {
  const LONG = `${'#C comment\n'.repeat(1000)}${GLIDER}`;

  test.each([
    [
      'a wrong checksum',
      (bytes) => bytes.writeUInt32LE(1, LOCAL_CRC),
      /a\.zip\/g\.rle: The zip is damaged.*CRC/,
    ],
    [
      'a size that lies',
      (bytes, header) => bytes.writeUInt32LE(9, header + SIZE),
      /g\.rle: The zip is damaged/,
    ],
    ['a lost end', (bytes, header) => bytes.fill(0, header), /a\.zip: The zip is damaged or cut short/],
    ['encryption', (bytes, header) => bytes.writeUInt16LE(1, header + FLAGS), /g\.rle: It is encrypted/],
    ['another method', (bytes, header) => bytes.writeUInt16LE(14, header + METHOD), /g\.rle: .*method 14/],
  ])('names %s', (_, change, message) => {
    zip({ 'g.rle': LONG }, change);
    expect(() => open('a.zip')).toThrow(message);
  });

  test('holds the sum of the members to the limit on a file', () => {
    const withFiller = (bytes) => (content, header) => content.writeUInt32LE(bytes, header + SIZE);
    zip({ 'filler.bin': 'a', 'g.rle': LONG }, withFiller(2 ** 27 - LONG.length));
    expect(cellsOf(open('a.zip'))).toBe(5);
    zip({ 'filler.bin': 'a', 'g.rle': LONG }, withFiller(2 ** 27 - LONG.length + 1), 'b.zip');
    expect(() => open('b.zip')).toThrow('would unpack to more than the limit of 128 MiB');
  });

  test.each([
    ['a pattern', { 'in/p.rle': 'x = 1, y = 1\no$\no?!' }, /a\.zip\/in\/p\.rle, line 3: "\?"/],
    [
      'a rule',
      { 'p.rle': UNDER_MINE, 'r/Mine.table': `${tableOf(2)}0,7,0,1` },
      /r\/Mine\.table, line 5: "7"/,
    ],
    ['a zip with no pattern', { 'run.lua': '' }, /holds no pattern, but only:\nrun\.lua/],
    ['a workbook', { '[Content_Types].xml': '<Types/>', 'xl/workbook.xml': '<a/>' }, /save the sheet as CSV/],
  ])('says what is wrong with %s', (_, members, message) => {
    zip(members);
    expect(() => open('a.zip')).toThrow(message);
  });

  test('of a preview goes by the unpacked size', () => {
    zip({ 'g.rle': LONG });
    expect(() => open('a.zip', { maxBytes: 1000 })).toThrow('too large for a preview');
  });
});
