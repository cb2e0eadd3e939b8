/** How COMMAND.COM cut a line up: into the commands of a pipe, each with its words, switches and redirection. */
import type { Bytes } from '#engine/program/line-store.ts';

export interface Command {
  /** In capitals. It is empty if the line is. */
  readonly name: Bytes;
  /** All that follows the name, as ECHO prints it. */
  readonly tail: Bytes;
  readonly words: readonly Bytes[];
  /** In capitals, without their slashes and colons. */
  readonly switches: readonly Bytes[];
  readonly from?: Bytes;
  readonly to?: Bytes;
  readonly appends: boolean;
}

const REDIRECTION = /(<|>>?)[ \t]*("[^"]*"?|[^ \t<>]*)/g;
/** A command's name needs no space after it, as in CD.. and DIR/W. */
const NAME = /^[ \t@]*([A-Z]:(?![^ \t])|(?:[A-Z]:)?\\[^ \t/]*|[^ \t/\\.,;=+]*)/i;
const WORD = /"[^"]*"?|\/[^ \t/]*|\+|[^ \t/,;=+]+/g;

const unquoted = (word: Bytes): Bytes => word.replaceAll('"', '');

function commandOf(text: Bytes): Command {
  const redirections = [...text.matchAll(REDIRECTION)];
  const [input, output] = ['<', '>'].map((sign) => redirections.findLast(([, each]) => each.startsWith(sign)));
  const rest = text.replace(REDIRECTION, '');
  const [start, name] = NAME.exec(rest) ?? ['', ''];
  const tail = rest.slice(start.length);
  const words = tail.match(WORD) ?? [];
  return {
    name: name.toUpperCase(),
    tail,
    words: words.filter((word) => !word.startsWith('/')).map(unquoted),
    switches: words.filter((word) => word.startsWith('/')).map((word) => word.replace(/[/:]/g, '').toUpperCase()),
    from: input && unquoted(input[2]),
    to: output && unquoted(output[2]),
    appends: output?.[1] === '>>',
  };
}

/** COMMAND /C ran the rest of its line. */
export const commandsOf = (line: Bytes): Command[] =>
  line
    .replace(/^ *(?:[A-Z]:\\)?COMMAND(?:\.COM)? *\/C/i, '')
    .split(/[\r\n\0]/)[0]
    .split('|')
    .map(commandOf);

/** Takes IF EXIST or IF NOT EXIST off the start of a line. */
export function conditionIn(line: Bytes): { condition?: { file: Bytes; isNegated: boolean }; rest: Bytes } {
  const match = /^ *IF +(NOT +)?EXIST +([^ ]+) /i.exec(line);
  if (!match) return { rest: line };
  return { condition: { file: match[2], isNegated: !!match[1] }, rest: line.slice(match[0].length) };
}
