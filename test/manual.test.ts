// The manual is held to the program: its keys, its flags, its rule names and the examples that show their output.
import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { COMMANDS } from '../source/commands/command-line/commands';
import { spelled } from '../source/commands/command-line/flag';
import { helpFor } from '../source/commands/help';
import * as watch from '../source/commands/watch';
import { RULE_CATALOG } from '../source/rules/names';
import { SECTIONS } from '../source/ui/keymap';

const PAGES = readdirSync('docs').flatMap((name) => /^(.*)\.md$/.exec(name)?.[1] ?? []);
const page = (name) => readFileSync(`docs/${name}.md`, 'utf8');

/** The code in the first column of each table row under a heading. */
function rowsUnder(heading) {
  const section = ['usage', 'screen', 'editing']
    .map(page)
    .join('\n')
    .split(/^#+ /m)
    .find((text) => text.startsWith(`${heading}\n`));
  return [...section.matchAll(/^\| (`.*?`) +\|/gm)].map(([, code]) => code.replaceAll('`', ''));
}

test.each(Object.entries(SECTIONS))('the keys under %s are those of the key map', (heading, bindings) => {
  expect(rowsUnder(heading)).toEqual(Object.values(bindings).map(({ label }) => label));
});

test('every flag is listed, and no other', async () => {
  const listed = rowsUnder('Flags').map((row) => /--(?:no-)?([\w-]+)/.exec(row)[1]);
  const ofSearch = ['root', 'from', 'soups', 'threads'];
  const commands = [watch, ...(await Promise.all(Object.values(COMMANDS).map(({ load }) => load())))];
  const known = new Set(
    commands.flatMap(({ FLAGS }) => Object.keys(FLAGS).map((name) => spelled(name).slice(2))),
  );
  expect([...listed, ...ofSearch].toSorted()).toEqual([...known].toSorted());
  for (const name of ofSearch) expect(page('search')).toContain(`--${name}`);
});

test('every link leads to a file, and to a heading in it', () => {
  const anchorsIn = (path) =>
    [...readFileSync(path, 'utf8').matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
      heading
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    );
  const links = ['README.md', ...PAGES.map((name) => `docs/${name}.md`)].flatMap((from) =>
    [...readFileSync(from, 'utf8').matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)].map(
      ([, path, anchor]) => ({ from, path: path ? join(dirname(from), path) : from, anchor }),
    ),
  );
  expect(links.length).toBeGreaterThan(30);
  expect(
    links.filter(({ path, anchor }) => !existsSync(path) || (anchor && !anchorsIn(path).includes(anchor))),
  ).toEqual([]);
});

test.each(RULE_CATALOG)('the rule $name is listed', ({ name, rule }) => {
  expect(page('rules')).toMatch(new RegExp(`\\| \`${name}\`[^|]*\\| ${rule} +\\|`));
});

const examples = PAGES.flatMap((name) => [...page(name).matchAll(/^\$ (.*)\n([^`]*)```/gm)]);

test('there are examples and rule names to check', () => {
  expect(examples.length).toBeGreaterThan(5);
  expect(RULE_CATALOG.length).toBeGreaterThan(5);
});

test.each(examples)('example %# prints what it says', (_, line, output) => {
  const script = `life() { "${process.execPath}" dist/life.cjs "$@"; }; ${line}`;
  expect(execFileSync('sh', ['-c', script], { encoding: 'utf8' }).trimEnd()).toBe(output.trimEnd());
});

test.each([undefined, 'watch', ...Object.keys(COMMANDS)])(
  'the help for %s fits a screen of 80x24',
  async (topic) => {
    const lines = (await helpFor(topic)).trimEnd().split('\n');
    expect(lines.filter((line) => line.length >= 80)).toEqual([]);
    expect(lines.length).toBeLessThanOrEqual(24);
  },
);
