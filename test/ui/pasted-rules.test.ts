import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { FILES } from '../../source/commands/screen/files';
import { mount, named } from '../support/app';

const TABLE = 'n_states:3\nneighborhood:oneDimensional\nsymmetries:none\n0,1,0,2\n';
/** The real files remember every rule, so each test gives its own a name of its own. */
const ruleNamed = (name) => `@RULE ${name}\nA \`rule\` of mine.\n@TABLE\n${TABLE}`;
const paste = (text) => `\x1b[200~${text.replaceAll('\n', '\r')}\x1b[201~`;

async function mountOnRealFiles(start = named('glider')) {
  const app = await mount(start, { size: { columns: 120, rows: 20 } });
  Object.assign(app.host.files, FILES);
  return app;
}

test.each([
  ['Bare', (rule) => rule],
  ['Quoted', (rule) => `Try this:\n[code]${rule}[/code]\nIt is fun.`],
  ['Illustrated', (rule) => rule.replace('@TABLE', 'x = 2, y = 1, rule = Illustrated\nAB!\n@TABLE')],
  ['Copied', (rule) => `Code: Select all\n\n${rule.replace(/^/gm, '    ')}`],
])("a pasted rule file, %s, becomes the world's rule until it is undone", async (name, post) => {
  const app = await mountOnRealFiles();
  await app.send(paste(post(ruleNamed(name))));
  await app.shows(`The rule is now ${name}.`);
  expect([app.timeline.world.rule.states, app.cells().size]).toEqual([3, 5]);
  await app.send('u');
  expect(app.timeline.world.rule.name).toBe('B3/S23');
});

test.each([
  ['Dropped.rule', 'Dropped', ruleNamed('Dropped')],
  ['Older.table', 'Older', TABLE],
  ['download.txt', 'Fetched', ruleNamed('Fetched')],
])("a dropped %s becomes the world's rule", async (fileName, name, text) => {
  const folder = mkdtempSync(join(tmpdir(), 'life-drop-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, fileName), text);
  const app = await mountOnRealFiles();
  await app.send(paste(join(folder, fileName)));
  expect(app.timeline.world.rule).toMatchObject({ name, states: 3 });
});

test.each([
  ['typed', ['R', 'Nearby', '\r']],
  ['named by a paste', [paste('x = 2, y = 1, rule = Nearby\nAB!'), '\t']],
])('a rule that is %s is found beside the open pattern', async (_, keys) => {
  const folder = mkdtempSync(join(tmpdir(), 'life-near-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, 'Nearby.rule'), ruleNamed('Nearby'));
  const app = await mountOnRealFiles({ ...named('glider'), path: join(folder, 'glider.rle') });
  await app.send(...keys);
  expect(app.timeline.world.rule.name).toBe('Nearby');
});

test('a pasted rule is known to a later pattern', async () => {
  const app = await mountOnRealFiles();
  await app.send(paste(ruleNamed('Later')), 'u', paste('x = 2, y = 1, rule = Later\nAB!'));
  await app.shows('This pattern is for the rule Later');
});

test('a pasted rule is in the list of rules, though its name matches others', async () => {
  const app = await mountOnRealFiles();
  await app.send(paste(ruleNamed('Brain')), 'u', 'R', 'brain', '\r');
  expect(app.timeline.world.rule.fileText).toContain('@RULE Brain');
});

test.each([
  ['quoted beside it', `[code]${ruleNamed('Both')}[/code]\n[code]x = 2, y = 1, rule = Both\nAB![/code]`],
  ['right after it', `${ruleNamed('First')}@COLORS\n1 255 0 0\n\nx = 2, y = 1, rule = First\nAB!`],
  ['right after its table', `${ruleNamed('Close')}x = 2, y = 1, rule = Close\nAB!`],
  ['that carries it', `x = 2, y = 1, rule = Carried\nAB!\n${ruleNamed('Carried')}`],
])('with a pattern %s, that is held and the world keeps its rule', async (_, text) => {
  const app = await mountOnRealFiles();
  await app.send(paste(text));
  await app.shows('This pattern is for the rule');
  expect(app.timeline.world.rule.name).toBe('B3/S23');
});

test('a faulty rule is refused by its line in the paste, and changes nothing', async () => {
  const app = await mountOnRealFiles();
  await app.send(paste(`See:\n[code]\n${ruleNamed('Faulty')}0,9,0,1\n[/code]`));
  await app.shows('The paste, line 10: "9" is not a state');
  expect([app.timeline.world.rule.name, FILES.learnedRules().includes('Faulty')]).toEqual(['B3/S23', false]);
});
