/** What a statement's compiler knows of the region around it. The tiers are the real emitters. */
import type { Place } from '../program/places.ts';
import { js, type Js } from './js.ts';

/** The code that differs between the tiers. A statement's compiler asks its region for it. */
export interface Emitter {
  jump(place: Place | Js): Js;
  /** Makes an entry point in the middle of a statement. */
  resumeAt(step: Place): Js;
  charge(cycles: number | Js): Js;
  /** Asks for room to write out one more operation. */
  mayOpenCode?(): boolean;
}

/** For code that is thrown away, and so belongs to no region. */
export const NO_EMITTER: Emitter = { jump: () => js``, resumeAt: () => js``, charge: () => js`` };
