// How long each dot of the view has been alive or dead, counted in frames shown. Ages belong to the view, so the
// engines carry nothing for them. Each is one number:
//
//     0  long dead    1 to 3  dead, ever more recently    4  just born    up to 63  old

export const TRAIL_FRAMES = 3;
export const BORN = TRAIL_FRAMES + 1;
export const OLDEST = 63;

/** The age that is given to a cell whose past is not known, so that the view does not flash as if all were newborn. */
const GUESSED_AGE = BORN + 6;

const AGES = OLDEST + 1;

/** The next ages: by the last age for a dot that is now dead, and then likewise for one that is now alive. */
function nextAges(dead: (age: number) => number, alive: (age: number) => number): Uint8Array {
  return Uint8Array.from({ length: 2 * AGES }, (_, at) => (at < AGES ? dead(at) : alive(at - AGES)));
}

const withoutLife = (age: number) => (age < BORN ? age : 0);

const NEXT_AGES = {
  step: nextAges(
    (age) => Math.max(Math.min(age, BORN) - 1, 0),
    (age) => Math.min(Math.max(age + 1, BORN), OLDEST),
  ),
  edit: nextAges(withoutLife, (age) => Math.max(age, BORN)),
  unknown: nextAges(withoutLife, (age) => (age < BORN ? GUESSED_AGE : age)),
};

/** Why ages are brought up to date: a `step` of the world, an `edit`, or a change whose past is `unknown`. */
export type AgeUpdate = keyof typeof NEXT_AGES;

/** Brings ages up to date with the dots' states, in place. */
export function updateAges(ages: Uint8Array, states: Uint8Array, update: AgeUpdate): void {
  const next = NEXT_AGES[update];
  for (let dot = 0; dot < ages.length; dot++) ages[dot] = next[ages[dot] + Math.min(states[dot], 1) * AGES];
}
