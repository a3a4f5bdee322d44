/** A link's parameters. Here `save` is JSON text; in an address it is base64url. */
export type Params = Readonly<Record<string, string | undefined>>;

/** Something wrong with what the user brought, said in a clause that they can act on. */
export class InputError extends Error {}

export function quote(text: string): string {
  return `“${text.length > 60 ? `${text.slice(0, 60)}…` : text}”`;
}

export function isEmpty(params: Params): boolean {
  return Object.keys(params).length === 0;
}

export function withoutEmpty(params: Params): Params {
  return Object.fromEntries(Object.entries(params).filter(([, value]) => value));
}

export function without(params: Params, names: readonly string[]): Params {
  return Object.fromEntries(Object.entries(params).filter(([name]) => !names.includes(name)));
}

export function pick<Value>(record: Record<string, Value>, names: readonly string[]): Record<string, Value> {
  return Object.fromEntries(Object.entries(record).filter(([name]) => names.includes(name)));
}

/** Maps the entries that have a value, and drops the others. */
export function mapValues<From, To>(
  record: Record<string, From | undefined>,
  map: (value: From, name: string) => To,
): Record<string, To> {
  const entries = Object.entries(record).filter(([, value]) => value !== undefined);
  return Object.fromEntries(entries.map(([name, value]) => [name, map(value!, name)]));
}
