// Makes a program from the forms of one topic, with a new choice for each blank in them.
import { TOPICS } from './forms.mjs';
import { valuesFrom } from './values.mjs';

export function generate(random) {
  const { pick, several } = random;
  const values = valuesFrom(random);
  const { start = '', forms, end = '' } = pick(TOPICS);

  // `{a|b}` is a choice, `<kind>` is a value from values.mjs, and `?` prints to the file of results.
  const fill = (form) =>
    form
      .replace(/\{([^{}]*)\}/g, (_, choices) => pick(choices.split('|')))
      .replaceAll('?', 'PRINT #9, ')
      .replace(/<([a-z]+)>/g, (_, kind) => values[kind]());

  const lines = ['i% = <small>: n& = <long>: s! = <single>: d# = <double>: t$ = <text>', start];
  return [...lines, ...several(3, 6, () => pick(forms)), end].filter(Boolean).map(fill).join('\n');
}
