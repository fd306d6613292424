import { expect, test } from 'vitest';
import { entryNamed } from '../../source/catalog/catalog';
import { spelledOut } from '../../source/rules/families/lookup';
import { parseRule } from '../../source/rules/rule-string';
import { read, written } from '../formats/samples';
import { worldAfter } from './evolved';

const ANY = [...'abcdefghi'];
const LIFE_AS_TABLE = `@RULE Mine
@TABLE
n_states:2
neighborhood:Moore
symmetries:permute
${ANY.map((name) => `var ${name}={0,1}`).join('\n')}
a,1,1,1,0,0,0,0,0,1
1,1,1,0,0,0,0,0,0,1
${ANY},0
@COLORS
1 255 0 0`;

const gunAfter = (generations) =>
  worldAfter('Mine', `${entryNamed('Gosper glider gun').rle}\n${LIFE_AS_TABLE}`, generations);

test("a rule file of two states runs as Life's gates, and jumps", () => {
  const world = gunAfter(1e9);
  expect([world.rule.transition.kind, world.population()]).toEqual(['gates', 166_666_713n]);
});

test.each(['rle', 'mc'])('saved as %s, it keeps its name, its colours and its table', (format) => {
  const { rule } = read(written(gunAfter(30).snapshot(), format));
  expect([rule.name, rule.colors[1], rule.fileText.trim()]).toEqual(['Mine', [255, 0, 0], LIFE_AS_TABLE]);
});

test('its macrocell file has the numbered leaves that Golly needs under a rule file', () => {
  const text = written(gunAfter(30).snapshot(), 'mc');
  expect(text).toMatch(/^1 [01] [01] [01] [01]$/m);
  expect(text).not.toContain('*');
});

test('a search can run it, or a rule with marks, as the plain rule of its live cells', () => {
  const rules = [gunAfter(0).rule, parseRule('B36/S23Super'), parseRule('23/3/3')];
  expect(rules.map((rule) => spelledOut(rule)?.name)).toEqual(['B3/S23', 'B36/S23', undefined]);
});
