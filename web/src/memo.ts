/** `derive`, run once for each object. Nothing on the page is changed in place, so that is safe. */
export function memoised<From extends object, To>(derive: (from: From) => To): (from: From) => To {
  const known = new WeakMap<From, To>();
  return (from) => {
    if (!known.has(from)) known.set(from, derive(from));
    return known.get(from) as To;
  };
}

/** The answer to the last question, by the question's key. */
export class LastAnswer<T> {
  private last: { key: string; answer: T } | null = null;

  peek(key: string): T | null {
    return this.last?.key === key ? this.last.answer : null;
  }

  async get(key: string, find: () => Promise<T>): Promise<T> {
    if (this.last?.key !== key) this.last = { key, answer: await find() };
    return this.last.answer;
  }
}
