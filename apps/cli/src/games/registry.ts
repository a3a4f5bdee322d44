import { cogito } from "./cogito/listing.js";
import { colorfill } from "./colorfill/listing.js";
import type { Listing } from "./types.js";

/** Every game, under the name of its command. */
export const GAMES: Readonly<Record<string, Listing>> = { colorfill, cogito };
