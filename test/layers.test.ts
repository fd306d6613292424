// The order of the layers, and what only some of them may import.
import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, test } from 'vitest';

/** Imports point down this list, and never up. */
const LAYERS =
  'commands search ui terminal export storage player view analysis timeline catalog formats engine rules cells base'.split(
    ' ',
  );

/** What may be imported only by the files whose paths start so. */
const RESTRICTED = [
  [/^(react|ink)$/, /^(commands|search|ui)\//],
  [/^node:(?!zlib|crypto)/, /^(commands|search|storage|terminal)\//],
  [/^cells\/quadtree\//, /^(cells|engine|formats\/macrocell)\//],
];

const files = readdirSync('source', { recursive: true })
  .map((path) => path.replaceAll('\\', '/'))
  .filter((path) => /\.tsx?$/.test(path) && path.includes('/') && !path.startsWith('build/'));
const textOf = (file) => readFileSync(`source/${file}`, 'utf8');
const imports = files.flatMap((file) =>
  [...textOf(file).matchAll(/(?:from |import\()'([^']+)'/g)].map(([, name]) => [
    file,
    name.startsWith('.') ? posix.join(posix.dirname(file), name) : name,
  ]),
);
const depthOf = (path) => LAYERS.indexOf(path.split('/')[0]);

test('every folder is a layer', () => {
  expect(new Set(files.map((file) => file.split('/')[0]))).toEqual(new Set(LAYERS));
});

test('imports point down the layers', () => {
  expect(imports).toContainEqual(['engine/world.ts', 'cells/board']);
  expect(imports.filter(([file, name]) => depthOf(name) >= 0 && depthOf(name) < depthOf(file))).toEqual([]);
});

test.each(RESTRICTED)('%s is imported only by %s', (names, importers) => {
  const uses = imports.filter(([, name]) => names.test(name));
  expect(uses).not.toEqual([]);
  expect(uses.filter(([file]) => !importers.test(file))).toEqual([]);
});

test.each([
  [
    'which family it is',
    /\brule\??\.family\b|\{[^{}]*\bfamily\b[^{}]*\}(: Rule\b| = [\w.]*rule;)/i,
    /^rules\//,
  ],
  ['which fields it has', /' in [\w.]*rule\b/i, /^rules\//],
  [
    'what its name looks like',
    /\.test\([\w.]*rule\.name\)|rule\.name\.(match|includes|\w+With)/i,
    /^rules\//,
  ],
  ['which form its transition has', /\btransition\.kind\b/, /^(rules|engine)\//],
])('other layers do not ask a rule %s', (_, question, askers) => {
  expect(files.filter((file) => !askers.test(file) && question.test(textOf(file)))).toEqual([]);
});

test('the UI reaches files only through its host', () => {
  const ui = files.filter((file) => file.startsWith('ui/'));
  expect(ui.filter((file) => /^import (?!type )[^;]*\/storage\//m.test(textOf(file)))).toEqual([]);
});

test('only the outer layers touch the process', () => {
  const inner = files.filter((file) => !/^(commands|search|storage|terminal)\//.test(file));
  expect(inner.filter((file) => /\bprocess\.\w/.test(textOf(file)))).toEqual([]);
});
