import { describe, expect, test } from 'vitest';
import { parseRuleString } from '../../source/rules/rule-string';
import { patternStart } from '../../source/timeline/start';
import { read } from '../formats/samples';
import { blank, mount, named, soup } from '../support/app';
import { KEYS } from '../support/keys';

const { enter, tab, escape: esc, right, left, down } = KEYS;
const size = { columns: 80, rows: 24 };

describe('the library', () => {
  test('opens a pattern alone on Enter while an unedited world is watched, and picks it up on Tab', async () => {
    const app = await mount(soup(40, 20, 30));
    await app.send('ppulsar');
    await app.shows('Enter open  Tab pick up');
    await app.send(tab);
    await app.shows(' HOLDING ');
    await app.send(esc, esc, 'ppulsar', enter);
    await app.shows('Pop 48', 'Period 3');
  });

  test.each([
    ['while editing', () => named('acorn'), ['e']],
    ['on an edited world', () => named('acorn'), ['e', enter, esc]],
    ['on a blank world', () => blank(40, 20), []],
  ])('picks it up on Enter %s, and opens it alone on Tab', async (_, start, keys) => {
    const app = await mount(start());
    await app.send(...keys, 'ppulsar');
    await app.shows('Enter pick up  Tab open alone');
    await app.send(enter);
    await app.shows(' HOLDING ');
    await app.send(esc, 'ppulsar', tab);
    await app.shows('Pop 48');
  });

  test('keeps its selection while the caret moves', async () => {
    const app = await mount(named('acorn'));
    await app.send('pgun', down);
    const [selected] = /› .{20}/.exec(app.screen());
    await app.send(left);
    expect(app.screen()).toContain(selected);
  });
});

describe('the list of rules', () => {
  test.each(['bosco', 'brians-brain', 'rule-110', 'anneal', 'seeds'])(
    'gives %s a fresh soup in place of an unedited one',
    async (name) => {
      const app = await mount(soup(40, 20, 30), { size });
      await app.send('...R', name);
      await app.shows('Enter fresh soup', `${name} on a fresh soup`);
      await app.send(enter);
      await app.shows('Gen 0 ');
      expect(app.timeline.start.snapshot.rule.name).toBe(parseRuleString(name).rule.name);
    },
  );

  test.each([
    ['a rule that is sown like Life', () => soup(40, 20, 30), ['Rhighlife']],
    ['a rule string', () => soup(40, 20, 30), ['R/2/3']],
    ['an edited soup', () => soup(40, 20, 30), ['e', enter, esc, 'Rbosco']],
    ['a pattern', () => named('acorn'), ['Rbosco']],
  ])('keeps the cells for %s', async (_, start, keys) => {
    const app = await mount(start(), { size });
    await app.send('...', ...keys);
    await app.shows('Enter from now on', ' on this world');
    const cells = app.cells();
    await app.send(enter);
    await app.shows('Gen 3 ');
    expect(app.timeline.world.rule.name).not.toBe('B3/S23');
    expect(app.cells()).toEqual(cells);
  });

  test('previews the present world under a rule that goes on from it', async () => {
    const app = await mount(named('block'), { size });
    await app.send('Rhighlife');
    const preview = await app.shows(/█/);
    expect(preview.match(/[▀▄█]+/g)).toEqual(['████', '████']);
  });

  test('previews the part of a wide world that is in view', async () => {
    const app = await mount(patternStart(read('2o998b2o$2o998b2o!')), { size });
    await app.send('@0,0', enter, '++++++', 'Rhighlife');
    expect((await app.shows(' on this world', /[█⠀-⣿]/)).match(/[▀▄█⠀-⣿]+/g)).toEqual(['████', '████']);
  });

  test("previews and sows a Wolfram rule's single cell", async () => {
    const app = await mount(soup(20, 8, 60), { size });
    await app.send('Rrule-30');
    const preview = await app.shows("Wolfram's", /[▀▄█]/);
    expect(preview.match(/[▀▄█]/g).length).toBeLessThan(50);
    await app.send(enter);
    expect(app.cells().size).toBe(1);
  });

  test('copies a string on →, and opens on the rule that was made of it', async () => {
    const app = await mount(named('acorn'), { size });
    await app.send('Rhighlife', left, right);
    await app.shows('Search: highlife');
    await app.send(right);
    await app.shows('Search: B36/S23 ');
    await app.send('7', enter, 'R');
    await app.shows('› B36/S237');
    await app.send(enter, 'u');
    expect(app.timeline.world.rule.name).toBe('B3/S23');
  });
});
