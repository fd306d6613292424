// What `life advance` prints.
import { dimensions, shortened, withCommas } from '../../base/numerals';
import { printable } from '../../base/text';
import type { World } from '../../engine/world';
import type { Picture } from '../../export/picture';
import { ruleString } from '../../rules/rule-string';
import { labelledLines, type Report } from './report';

export function advanceReport(world: World, seed?: number, savedTo?: string, picture?: Picture): Report {
  const { generation } = world;
  const [population, box, rule] = [world.population(), world.bounds(), ruleString(world.rule, world.edges)];
  const bounds = box ? `${dimensions(box)} at (${shortened(box.x)}, ${shortened(box.y)})` : 'none';
  const saved = savedTo && printable(savedTo);
  return {
    json: {
      generation: String(generation),
      population: String(population),
      rule,
      bounds: box && {
        x: String(box.x),
        y: String(box.y),
        width: String(box.width),
        height: String(box.height),
      },
      seed,
      picture: picture && { width: picture.width, height: picture.height, frames: picture.frames },
    },
    text: labelledLines({
      Generation: withCommas(generation),
      Population: withCommas(population),
      Rule: rule,
      Bounds: bounds,
      Seed: seed,
      Picture:
        picture &&
        `${dimensions(picture)} pixels${picture.frames > 1 ? `, ${withCommas(picture.frames)} frames` : ''}`,
      Saved: saved,
    }),
    line: `Generation ${withCommas(generation)}; population ${withCommas(population)}; ${rule}; ${saved ? `saved as ${saved}` : `bounds ${bounds}`}`,
  };
}
