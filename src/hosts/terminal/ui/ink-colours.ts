// This must be imported before Ink, which decides on its colours as it loads, and has none when CI is set.
// The terminal's own colours are worked out first, and `render` fits Ink's to them.
import '../colours.ts';

// Level 2 is 256 colours.
process.env.FORCE_COLOR = '2';
// Node would print a warning about the two together.
delete process.env.NO_COLOR;
