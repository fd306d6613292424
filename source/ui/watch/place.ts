// Going to the coordinates that a post gives.
import { LifeError } from '../../base/errors';
import { cellBox, encloses, type Point } from '../../base/geometry';
import { shortened } from '../../base/numerals';
import { quoted } from '../../base/text';
import { boxOf } from '../../rules/edges';
import type { Prompt } from '../prompt/state';

/** Far enough for the largest pattern that a file can hold. */
const NUMBER = String.raw`[+-]?\d{1,155}`;
const GROUPED_NUMBER = String.raw`[+-]?\d{1,3}(?:,\d{3}){1,51}|${NUMBER}`;

/** A number may have commas, as the info panel gives it, only if a blank parts it from the other. */
const PLACES = [`(${NUMBER}) ?[,; ] ?(${NUMBER})`, `(${GROUPED_NUMBER})[,;]? (${GROUPED_NUMBER})`].map(
  (pair) => new RegExp(String.raw`^[([]? ?${pair} ?[)\]]?$`),
);

export function parsePlace(text: string): Point {
  const plain = text.replaceAll('−', '-').replace(/\s+/g, ' ');
  const [, x, y] = PLACES.map((place) => place.exec(plain)).find(Boolean) ?? [];
  if (!x) throw new LifeError(`${quoted(text)} is not a place. Write x and y, like 120,-45.`);
  return { x: BigInt(x.replaceAll(',', '')), y: BigInt(y.replaceAll(',', '')) };
}

export const GO_TO_PLACE: Prompt = {
  label: 'Go to x,y',
  example: '120,-45; y grows down',
  submit({ store, player }, answer) {
    const cell = parsePlace(answer);
    const { worldBox } = store.state;
    if (worldBox && !encloses(worldBox, cellBox(cell))) {
      const box = boxOf(player.state.frame.edges);
      const span = (start: bigint, length: bigint) =>
        `${shortened(start)} to ${shortened(start + length - 1n)}`;
      const spans = box
        ? `: x runs from ${span(box.x, box.width)}, and y from ${span(box.y, box.height)}`
        : '';
      throw new LifeError(`That lies outside this world${spans}.`);
    }
    store.dispatch({ type: 'placeChosen', cell });
  },
};
