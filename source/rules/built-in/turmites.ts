// Turmites, whose names spell out their programs. Langton's ant is the simplest.
//
// With k colours, the states below k are bare colours. The rest are a turmite on a colour, in a mood, with a heading:
//
//     state = k + headings * (moods * colour + mood) + heading
import { LifeError } from '../../base/errors';
import { quoted } from '../../base/text';
import { loneCell } from '../families/family';
import type { LookupDefinition } from '../families/lookup';
import { CENTRE, E, N, placeOf, S, VON_NEUMANN, W } from '../neighbourhood';
import { HEADINGS, MAX_STATES, type Rgb } from '../rule';

const COMPASS = 'NESW';

/** Where a turmite comes from if it arrives with each heading. */
const BEHIND = [S, W, N, E].map(placeOf);
const MIDDLE = placeOf(CENTRE);

const TURMITE_COLOR: Rgb = [255, 64, 64];

const IN_GOLLY = [
  'Langtons-Ant',
  'LangtonsAnt_LLRR',
  'Turmite_1202822111121111812a0281282',
  'Turmite_121181121020',
  'Turmite_180121020081',
  'Turmite_181181121010',
  'AbsoluteTurmite_0N21S10E00S01W11N2',
  'AbsoluteTurmite_0S11W11E21S21W00N0',
  'AbsoluteTurmite_1N10S11S30N21W01N11S20E1',
];

/** What a turmite does in one mood on one colour. */
interface Action {
  readonly paint: number;
  /** A bit for each way that it sends a copy: ahead, right, back, left. An absolute turmite always faces north. */
  readonly turns: number;
  readonly mood: number;
}

/** The actions for each mood and, within it, for each colour, or null if the name is not a turmite's. */
function actionsOf(name: string): Action[] | null {
  const ant = /^LangtonsAnt_([LR]{2,})$/.exec(name === 'Langtons-Ant' ? 'LangtonsAnt_RL' : name)?.[1];
  if (ant) {
    return [...ant].map((turn, color) => ({
      paint: (color + 1) % ant.length,
      turns: turn === 'R' ? 2 : 8,
      mood: 0,
    }));
  }
  const isAbsolute = /^AbsoluteTurmite_([\da-f][NESW][\da-f])+$/.test(name);
  if (!isAbsolute && !/^Turmite_([\da-fA-F]{3})+$/.test(name)) return null;
  return [...name.split('_')[1].matchAll(/(.)(.)(.)/g)].map(([, paint, turns, mood]) => ({
    paint: Number.parseInt(paint, 16),
    turns: isAbsolute ? 1 << COMPASS.indexOf(turns) : Number.parseInt(turns, 16),
    mood: Number.parseInt(mood, 16),
  }));
}

/** The rule for a name such as Turmite_120080, AbsoluteTurmite_1N00S0 or LangtonsAnt_LLRR. */
export function turmiteNamed(name: string): LookupDefinition | undefined {
  const actions = actionsOf(name);
  if (!actions) return undefined;
  const colors = Math.max(...actions.map(({ paint }) => paint)) + 1;
  const moods = actions.length / colors;
  const headings = name.startsWith('Absolute') ? 1 : 4;
  const states = colors + headings * actions.length;
  if (!Number.isInteger(moods) || actions.some(({ mood }) => mood >= moods)) {
    throw new LifeError(`The turmite ${quoted(name)} needs three digits for each colour in each mood.`);
  }
  if (states > MAX_STATES)
    throw new LifeError(`The turmite ${quoted(name)} has more than ${MAX_STATES} states.`);

  const turmites = Array.from({ length: states }, (_, state) => {
    if (state < colors) return undefined;
    const index = Math.floor((state - colors) / headings);
    const [color, mood] = [Math.floor(index / moods), index % moods];
    return { color, mood, heading: (state - colors) % headings, action: actions[mood * colors + color] };
  });

  function next(cells: Uint8Array): number {
    const color = turmites[cells[MIDDLE]]?.action.paint ?? cells[MIDDLE];
    const arrivals = BEHIND.flatMap((place, heading) => {
      const turmite = turmites[cells[place]];
      const arrives = turmite && turmite.action.turns & (1 << ((heading - turmite.heading) & 3));
      return arrives ? colors + headings * (moods * color + turmite.action.mood) + (heading % headings) : [];
    });
    return arrivals.length === 1 ? arrivals[0] : color;
  }

  return {
    name,
    states,
    neighbours: VON_NEUMANN,
    next,
    gollyNeedsFile: !IN_GOLLY.includes(name),
    description: 'An ant turns by the colour that it stands on, repaints that cell and steps forward.',
    soup: loneCell(colors),
    legend: {
      colors: turmites.map((turmite) => turmite && TURMITE_COLOR),
      // An absolute turmite has no heading to keep, so it points where it will go.
      headings: turmites.map(
        (turmite) => turmite && HEADINGS[headings > 1 ? turmite.heading : Math.log2(turmite.action.turns)],
      ),
      nameOf(state) {
        const turmite = turmites[state];
        if (!turmite) return `colour ${state}`;
        const facing = headings > 1 ? ` facing ${HEADINGS[turmite.heading]}` : '';
        return `ant${facing} on colour ${turmite.color}${moods > 1 ? `, mood ${turmite.mood}` : ''}`;
      },
    },
  };
}
