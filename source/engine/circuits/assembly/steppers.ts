// The rule reaches an engine as one of these imports, which ../steppers.ts generates at run time.
// In each, bit i of a lane is the cell in column i, and `isOdd` is not zero for a step from an odd generation. The
// addresses are those of the first bit plane; a rule with more states steps all of its planes at once.

/**
 * Steps 8 vectors of a column that is 32 cells wide. Each of a vector's four lanes is a row, and the rows above
 * and below it are the same lane of the vectors before and after:
 *
 *                  west    centre    east          next
 *     vector 0    [ halo ] [ halo ] [ halo ]
 *     vector 1    [      ] [ rows ] [      ]  ->  [ rows ]
 *       ...
 *     vector 8    [      ] [ rows ] [      ]  ->  [ rows ]
 *     vector 9    [ halo ] [ halo ] [ halo ]
 *
 * The first four arguments are addresses of a vector 0.
 */
export declare function stepColumn(
  west: usize,
  centre: usize,
  east: usize,
  next: usize,
  bitPlaneBytes: u32,
  isOdd: u32,
): void;

/**
 * The same for a tile, for each job from `start` up to `end`. There must be at least one. A job is four vectors. The
 * first gives the addresses, and if `compares` is set, the others get the cells that differ from those they replace:
 *
 *     job    | west, centre, east, next | in vectors 1 and 2 | in vectors 3 to 6 | in vectors 7 and 8 |
 */
export declare function stepTiles(start: usize, end: usize, compares: bool, isOdd: u32): void;

/**
 * Steps rows that are 64 cells wide, two to a vector, in place. It writes the vectors from `start` up to `end`
 * and also reads the one at `end`, so the rows move up by one and each generation is one vector shorter:
 *
 *     [ row 0 | row 1 ] [ row 2 | row 3 ] [ row 4 | row 5 ]  ->  [ row 1 | row 2 ] [ row 3 | row 4 ]
 *
 * Cells beyond the sides count as dead, so each generation spoils one more column on each side.
 */
export declare function stepSquare(start: usize, end: usize, isOdd: u32): void;
