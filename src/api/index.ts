/** What `import ... from 'typein'` offers. All of it is kept for good, so it is small. */
import { InputError } from '#base/errors.ts';
import { dialectNamed, DIALECTS, extend } from '#dialects/index.ts';
import type { Dialect } from '#engine/dialect.ts';
import { parseKeyScript } from '#session/key-script.ts';
import type { Outcome } from '#session/report.ts';
import { Session as Engine } from '#session/session.ts';
import { bootAlone } from '#tools/boot.ts';
import type { DialectDefinition, Session, SessionOptions, Status } from './types.ts';

export { InputError };
export type * from './types.ts';

const STATUSES: Readonly<Record<Outcome['kind'], Status>> = {
  outOfTime: 'running',
  waiting: 'waiting',
  ended: 'ended',
  timeout: 'ended',
  failed: 'error',
};

const registered = new Map<string, Dialect>();

const find = (name: string): Dialect => registered.get(name.toLowerCase()) ?? dialectNamed(name);

/** @throws InputError when the name is taken, or the base is not a BASIC. */
export function registerDialect(definition: DialectDefinition): void {
  const name = definition.name.toLowerCase();
  if (registered.has(name) || DIALECTS.some((dialect) => dialect.name === name)) {
    throw new InputError(`there is already a dialect called ${name}`);
  }
  const base = find(definition.base);
  registered.set(name, extend(base, name, definition.keywords, bootAlone({ dialect: base })));
}

/** @throws InputError when there is no such dialect. */
export function createSession({ dialect, seed, onPrint, onNotice }: SessionOptions): Session {
  const engine = new Engine({ dialect: find(dialect), seed, onPrint, onNotice });
  return {
    get seconds() {
      return engine.seconds;
    },
    get error() {
      return engine.report().error;
    },
    load(program, name = 'PROGRAM.BAS') {
      engine.load({ name, bytes: typeof program === 'string' ? new TextEncoder().encode(program) : program });
      engine.start();
    },
    press: (script) => engine.play(parseKeyScript(script)),
    run: (seconds) => STATUSES[engine.run(seconds).kind],
    screen: () => engine.screenText(),
    screenshot() {
      const { width, height, pixels, palette } = engine.picture();
      return { width, height, pixels: pixels.slice(), palette: [...palette] };
    },
  };
}
