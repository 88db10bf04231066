// Buttons that are listed apart from the lights, and the text in which a player types them.

export interface Button {
  /** Empty if it has only its number. */
  readonly name: string;
  /** A light's number, from 1, for each step that it takes; below 0 for a step back. */
  readonly steps: readonly number[];
}

/** No light has more states, so no step need be longer. */
const LONGEST_STEP = 255;

/** From the step of each light. */
export function stepsOf(effects: readonly number[]): number[] {
  return effects.flatMap((step, light) =>
    Array<number>(Math.abs(step)).fill(Math.sign(step) * (light + 1)),
  );
}

/** The reverse of `stepsOf`. */
export function effectsOf({ steps }: Pick<Button, "steps">, lights: number): number[] {
  const effects = Array<number>(lights).fill(0);
  for (const step of steps) {
    const light = Math.abs(step) - 1;
    effects[light] = (effects[light] ?? 0) + Math.sign(step);
  }
  return effects;
}

export const goesBack = ({ steps }: Button) => steps.some((step) => step < 0);

/** As in "1,-2,4x3". */
export function spellSteps(steps: readonly number[]): string {
  const runs: { step: number; times: number }[] = [];
  for (const step of steps) {
    const last = runs.at(-1);
    if (last?.step === step && last.times < LONGEST_STEP) last.times++;
    else runs.push({ step, times: 1 });
  }
  return runs.map(({ step, times }) => (times > 1 ? `${step}x${times}` : step)).join(",");
}

/** Null for text that is mistyped. */
export function readSteps(text: string, lights: number): number[] | null {
  const steps: number[] = [];
  for (const word of text.split(/[\s,]+/).filter(Boolean)) {
    const [, sign, light = 0, times = 1] = /^(?:\+|([-−]))?(\d+)(?:[x×](\d+))?$/.exec(word) ?? [];
    if (+light < 1 || +light > lights || +times > LONGEST_STEP) return null;
    steps.push(...Array<number>(+times).fill(sign ? -Number(light) : Number(light)));
  }
  return steps;
}
