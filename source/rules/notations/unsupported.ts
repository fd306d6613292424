// Rules that cannot be run, recognised so that a refusal can name their family.

const FAMILIES: readonly [notation: RegExp, family: string][] = [
  [/^[^|]+\|[^|]+$/, 'an alternating rule'],
  [/^m(s,d)?\d+([,;]\d+){3}/i, 'a Margolus rule'],
  [/^2pca4,/i, 'a partitioned rule'],
  [/.investigator$/i, 'an Investigator rule'],
  [/^(r?\d+,|r\d+b\d).*history$/i, 'History on Larger than Life'],
  [/^(r?\d+,|r\d+b\d).*super$/i, 'Super on Larger than Life'],
  [/^(?=.*\d-?[omp])[-\dbscgomp/_]+h(history|super)?$/i, 'a hexagonal rule with letters'],
  [/^(?=.*\/|b[\dxyz]*_?s[\dxyz]*l)[\dbscgxyz/_]+l[beiorv]?(history|super)?$/i, 'a triangular rule'],
  [/^r\d+,.*,n([w@].*)?l$/i, 'a triangular rule'],
];

/** What kind of rule this is, as in "a Margolus rule", if it is one that we do not run. */
export function unsupportedFamilyOf(spelling: string): string | undefined {
  const text = spelling.replace(/\s/g, '');
  return FAMILIES.find(([notation]) => notation.test(text))?.[1];
}
