/** A link's parameters. Here `save` is JSON text; in an address it is base64url. */
export type Params = Readonly<Record<string, string | undefined>>;

/** Something wrong with what the user brought, said in a clause that they can act on. */
export class InputError extends Error {}
