import { parseArgs } from 'node:util';

export const { values: options, positionals: chosen } = parseArgs({
  allowPositionals: true,
  options: {
    cpu: { type: 'boolean' },
    alone: { type: 'boolean' },
    corpus: { type: 'string' },
    mirrors: { type: 'string' },
  },
});
