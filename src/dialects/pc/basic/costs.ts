/**
 * What the parts of a statement cost, in an XT's microseconds. An empty FOR round is the 1,250 that
 * magazines' benchmarks show for GW-BASIC; the rest are estimates in proportion.
 */

export const COSTS = {
  statement: 250,
  literal: 150,
  variable: 350,
  subscript: 900,
  operator: 450,
  jump: 300,
  next: 1000,
  formatNumber: 3000,
  readItem: 2000,
  /** On a hard disk. */
  findFile: 30_000,
};

export const OPERATOR_COSTS: Readonly<Partial<Record<string, number>>> = { '*': 700, '/': 900, '^': 6000 };

export const SHARED_KEYWORD_COSTS: Readonly<Record<string, number>> = {
  LET: 200,
  IF: 200,
  GOSUB: 300,
  RETURN: 300,
  LEN: 400,
  ASC: 400,
  CHR$: 600,
  LEFT$: 900,
  RIGHT$: 900,
  MID$: 1100,
};
