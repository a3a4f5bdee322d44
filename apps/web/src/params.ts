/** A link's parameters. Here `save` is JSON text; in an address it is base64url. */
export type Params = Readonly<Record<string, string | undefined>>;

/** Something wrong with what the user brought, said in a clause that they can act on. */
export class InputError extends Error {}

export function withoutEmpty(params: Params): Params {
  return Object.fromEntries(Object.entries(params).filter(([, value]) => value));
}

export function without(params: Params, names: readonly string[]): Params {
  return Object.fromEntries(Object.entries(params).filter(([name]) => !names.includes(name)));
}
