/** Where a program names its variables. */
import type { Interpreter } from '#engine/interpreter.ts';

/** These give a value to the first name that follows. */
const ASSIGNING = /^(?:LET|FOR|[LR]SET)$/;
/** These may give one to any. */
const DECLARING = /INPUT|READ|GET|DIM|SWAP|FIELD|COMMON|DEF|CALL|CONST|SUB|FUNCTION|DECLARE|SHARED|STATIC|TYPE|AS$/;

/** After these, a name may be a label, or a word that is not reserved. */
const LABELLING = /^(?:GOTO|GOSUB|ON|RESTORE|RESUME|OPEN|NAME|OPTION)\b/;

export interface Mention {
  readonly name: string;
  readonly line: number;
  readonly offset: number;
  readonly hasBrackets: boolean;
  /** The statement may give it a value, or need none. */
  readonly isGiven: boolean;
}

export function mentionsOf({ places }: Interpreter): Mention[] {
  return [...places.from(places.start)].flatMap(([{ line }, { keyword = '', operands }]) =>
    operands.flatMap(({ kind, text, offset }, index) => {
      if (kind !== 'name') return [];
      const isGiven = ASSIGNING.test(keyword) ? index === 0 : DECLARING.test(keyword) || LABELLING.test(keyword);
      return { name: text, line, offset, hasBrackets: operands.at(index + 1)?.text === '(', isGiven };
    }),
  );
}
