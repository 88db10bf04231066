// Whole numbers in fields. Text that is no such number stays in the state, beside the last that was.

export interface Limits {
  readonly least: number;
  readonly most: number;
}

/** What was mistyped, by the name of its field. */
export type Typos = Readonly<Partial<Record<string, string>>>;

/** What is wrong with a field, by its name. */
export type Faults = ReadonlyMap<string, string>;

export function wholeNumber(text: string, { least, most }: Limits): number | null {
  const value = /^\s*\d+\s*$/.test(text) ? Number(text) : -1;
  return value >= least && value <= most ? value : null;
}

/** Whole numbers with commas or spaces between them. */
export function wholeNumbers(text: string, limits: Limits): number[] | null {
  const words = text.split(/[\s,]+/).filter(Boolean);
  const values = words.map((word) => wholeNumber(word, limits));
  return values.every((value) => value !== null) ? values : null;
}

export function withTyped<V extends { typos: Typos }>(
  value: V,
  name: keyof V & string,
  text: string,
  limits: Limits,
): V {
  const number = wholeNumber(text, limits);
  if (number === null) return { ...value, typos: { ...value.typos, [name]: text } };
  return { ...value, [name]: number, typos: { ...value.typos, [name]: undefined } };
}

export function faultsOf<Name extends string>(
  typos: Typos,
  inUse: readonly Name[],
  limits: Record<Name, Limits>,
): Map<string, string> {
  const mistyped = inUse.filter((name) => typos[name] !== undefined);
  const advice = ({ least, most }: Limits) => `Type a whole number from ${least} to ${most}.`;
  return new Map(mistyped.map((name) => [name, advice(limits[name])]));
}
