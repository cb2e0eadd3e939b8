/**
 * A hot region is one large function that calls many small ones. V8 stops inlining after 920 bytes of them,
 * and then allocates every number that it passes. The commonest operations are written out, and so need none of this,
 * but SIN and its kin take half as long again without it.
 */
const INLINED_BYTES = 20_000;

const FLAGS = [
  `--max-inlined-bytecode-size-cumulative=${INLINED_BYTES}`,
  `--max-inlined-bytecode-size-absolute=${INLINED_BYTES}`,
  // A region is entered afresh in every slice, so a second version for entering it part way only delays the first.
  '--no-use-osr',
  // Otherwise V8 learns nothing from a region's first moments, and has to optimise it twice.
  '--no-lazy-feedback-allocation',
];

let isRaised = false;

/** It takes 3 ms, so it waits until a program has proved to need it. */
export function raiseInliningLimits(): void {
  // The code that the build keeps is good only for the flags that it was made under, and a run starts with V8's own.
  if (isRaised || process.env.TYPEIN_KEEP_CODE) return;
  isRaised = true;
  process.getBuiltinModule('node:v8').setFlagsFromString(FLAGS.join(' '));
}
