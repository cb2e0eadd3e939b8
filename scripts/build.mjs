// `npm run build`. The bundler is imported only once Node has passed its check.
import '../src/cli/check-node.mjs';
import { noteBuild } from './stamp.mjs';

const { build } = await import('tsdown');
await build();
await import('./keep-code.mjs');
noteBuild();
